/** The variables of the running call, and then what only its callers have. */
import { drawFigure, svgOf } from "@shared/authoring/drawing/figure_svg.ts";
import { classes, type Content, type Html, tag } from "@shared/authoring/drawing/markup.ts";
import type { Value } from "../../languages/trace.ts";
import { containerFigures, containerOf } from "./containers.ts";
import type { Moment, Variable } from "./moment.ts";
import { nodesInReach } from "./nodes.ts";
import { identityOf, pointersAt } from "./pointers.ts";

export function drawVariables(moment: Moment): Html {
  const { stack, step, trace } = moment;
  // Of each function only the innermost call is shown, since recursion repeats the same names.
  const calls = [...Map.groupBy(stack, (call) => trace.calls[call].name).values()]
    .map(([call]) => call);
  const pointers = pointersAt(moment, calls);
  const drawn = new Set<Value>(),
    inner = new Map<string, Value>(),
    names = new Map<Value, string[]>();
  const isContainer = (variable: Variable): boolean =>
    containerOf(moment, variable.value, pointers.has(identityOf(variable))) !== undefined;

  /** `aliases` are the variables that hold one container. */
  function drawContainer(identity: Value, aliases: Variable[]): Html {
    drawn.add(identity);
    const { figures, facts, isResized } = containerFigures(
      moment,
      aliases[0],
      pointers.get(identity),
    );
    return tag("figure", [
      tag("figcaption", [
        aliases.map(({ name, changed }) => tag(`b${classes({ changed })}`, name)),
        tag(`small${classes({ changed: isResized })}`, facts),
      ]),
      tag("div.figures", figures.map((figure) => svgOf(drawFigure(figure))), {
        "data-scrolls": aliases[0].name,
      }),
    ]);
  }

  const sections = calls.map((call): Content => {
    const variables = moment.variables(call)
      .filter(({ name, value }) => typeof value === "string" || inner.get(name) !== value);
    // Above a node, a name means the innermost variable of that name.
    for (const { name, value } of variables.filter(({ name }) => !inner.has(name))) {
      inner.set(name, value);
      names.set(value, [...names.get(value) ?? [], name]);
    }
    const plain = variables.filter((variable) => !isContainer(variable)).map((
      { name, value, changed },
    ) => tag(`span.variable${classes({ changed })}`, [tag("b", name), ` = ${moment.text(value)}`]));
    const figures = [...Map.groupBy(variables.filter(isContainer), identityOf)]
      .filter(([identity]) => !drawn.has(identity))
      .map(([identity, aliases]) => drawContainer(identity, aliases));
    return plain.length + figures.length > 0 && [
      call !== step.call && tag("h3.caption", `In ${trace.calls[call].name}`),
      plain.length > 0 && tag("div.row", plain),
      figures,
    ];
  });
  const nodes = nodesInReach(moment, [...stack, step.value ?? ""], names);
  const linked = nodes.length > 0 &&
    tag("div.figures", svgOf(drawFigure({ nodes })), { "data-scrolls": "" });
  return tag("div.column", [sections[0], linked, sections.slice(1)]);
}
