/** The variables of the running call, and then what only its callers have. */
import type { Value } from "../../languages/trace.ts";
import { containerOf, drawContainer } from "./containers.ts";
import { classes, type Content, type Html, tag } from "./html.ts";
import { isNode, type Moment, type Variable } from "./moment.ts";
import { drawNodes } from "./nodes.ts";
import { pointersAt } from "./pointers.ts";

export function drawVariables(moment: Moment): Html {
  const { stack, step, trace } = moment;
  // Of each function only the innermost call is shown, since recursion repeats the same names.
  const calls = [...Map.groupBy(stack, (call) => trace.calls[call].name).values()].map(([call]) =>
    call
  );
  const pointers = pointersAt(moment, calls);
  const shown = new Set<string>(), drawn = new Set<Value>(), nodeNames = new Map<Value, string[]>();
  const nameOf = ({ name, changed }: Variable): Html => tag(`b${classes({ changed })}`, name);

  function isContainer({ value }: Variable): boolean {
    const structure = containerOf(moment, value, pointers.has(value));
    return structure !== undefined && !isNode(structure);
  }

  const sections = calls.map((call): Content => {
    const variables = moment.variables(call).filter(({ name, value }) => {
      const key = `${name} ${value}`;
      return typeof value === "string" || (!shown.has(key) && shown.add(key));
    });
    for (const { name, value } of variables) {
      nodeNames.set(value, [...nodeNames.get(value) ?? [], name]);
    }
    const plain = variables.filter((variable) => !isContainer(variable)).map((
      { name, value, changed },
    ) => tag(`span.variable${classes({ changed })}`, [tag("b", name), ` = ${moment.text(value)}`]));
    // Two strings with the same text are two values, but two names of one array are not.
    const containers = Map.groupBy(
      variables.filter((variable) => isContainer(variable) && !drawn.has(variable.value)),
      ({ name, value }) => typeof value === "number" ? value : name,
    );
    const figures = [...containers.values()].map((names) => {
      const [{ value }] = names;
      drawn.add(value);
      return drawContainer(moment, value, names.map(nameOf), pointers.get(value));
    });
    return plain.length + figures.length > 0 && [
      call !== step.call && tag("h3", `In ${trace.calls[call].name}`),
      tag("div.variables", plain),
      figures,
    ];
  });
  const nodes = drawNodes(moment, [...stack, step.value ?? ""], nodeNames);
  return tag("div", [sections[0], nodes, sections.slice(1)]);
}
