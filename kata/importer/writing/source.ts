/** Builds the declaration of a problem, and from it the problem itself or its `problem.ts`. */
import type { Problem } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import {
  call,
  type Code,
  code,
  fields,
  type LibraryName,
  type Members,
  MODULES,
  namesIn,
  print,
  run,
  type Scope,
} from "../code.ts";
import type { Fact } from "../facts.ts";
import type { Callable } from "../interface.ts";
import type { Part } from "../parts.ts";
import type { Context } from "../reading/subjects.ts";
import { outputCode } from "./answers.ts";
import { Layout } from "./layout.ts";
import { NodeWriter } from "./nodes.ts";
import { whereMembers } from "./where.ts";

export interface Definition {
  /** The sizes by name, each after those that it needs. */
  constants: [string, Code][];
  define: LibraryName;
  members: Members;
}

/** The arguments and the result that a Java starter gives as `List<…>`. */
function javaListsOf({ params, stated }: Callable, prefix: string): string[] {
  return [...params, { name: "return", stated }].filter(({ stated }) => stated?.isJavaList)
    .map(({ name }) => prefix + name);
}

function resultOf({ page, solution }: Context, facts: Fact[]): Code {
  if (solution.copies) return call("copyOf", solution.params[0].name);
  const range = facts.find((fact) => "answers" in fact)?.answers;
  const known = outputCode(solution, page, false)!;
  const output = solution.hasSeveralAnswers ? call("anyOfSeveral", known) : known;
  return range ? call("answerWithin", output, ...range) : output;
}

/**
 * `guessed` has the parts whose limits or letters had to be taken from the examples. Throws
 * `Inexpressible`.
 */
export function definitionOf(context: Context, facts: Fact[]): Definition & { guessed: Part[] } {
  const { id, title, page, solution } = context, { methods, calls, params, decoder } = solution;
  const layout = new Layout(facts), writer = new NodeWriter(layout, context);
  const inputOf = ({ params }: Callable): Code =>
    code("{}", ...params.map((part) => [part.name, writer.node(part)]));
  const methodOf = (one: Callable): Code =>
    fields({ input: inputOf(one), output: outputCode(one, page, true) });
  const javaLists = [solution, ...methods ?? []]
    .flatMap((one) => javaListsOf(one, one === solution ? "" : `${one.name}.`));
  const members = {
    ...{ id, title, entry: solution.name, input: inputOf(solution), decoder },
    calls: calls && writer.length(calls),
    methods: methods && code("{}", ...methods.map((one) => [one.name, methodOf(one)])),
    output: methods || decoder ? undefined : resultOf(context, facts),
    javaLists: javaLists.length > 0 ? javaLists : undefined,
    ...whereMembers(layout, facts, [...params, ...calls ? [calls] : []].map(({ name }) => name)),
  };
  const define = methods ? "defineClass" : decoder ? "defineCodec" : "defineProblem";
  const guessed = [...layout.ranges.guessed, ...writer.guessed]
    .filter((part) => !part.path.some((one) => layout.traitsOf(one).some(({ like }) => like)));
  return { constants: writer.constants, define, members, guessed };
}

/** The problem that the file would export. */
export function problemOf({ constants, define, members }: Definition): Problem {
  const scope: Scope = Object.create(null);
  for (const [name, size] of constants) scope[name] = [run(size, scope)];
  return run(call(define, fields(members)), scope);
}

const ADVICE = `
// These were not understood, so a verdict may be unfair. Put a promise into \`where\`, or
// say in \`check\` which answers are right (docs/importing.md). Then delete its line.`;

/** `deno fmt` has yet to lay it out. */
export function sourceOf({ constants, define, members }: Definition, unread: string[]): string {
  const used = namesIn([constants, call(define, fields(members))], "import")
    .sort((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
  return [
    ...Object.entries(MODULES).flatMap(([file, exports]) => {
      const own = used.filter((name) => name in exports).join(", ");
      return own ? `import { ${own} } from "@shared/authoring/${file}.ts";` : [];
    }),
    "",
    ...constants.map(([name, size]) => `const ${name} = ${print(size)};`),
    "",
    `export const problem = ${define}({`,
    ...Object.entries(members).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}: ${print(value)},`
    ),
    ...unread.length > 0 ? [ADVICE] : [],
    // The judge reads these back. `oneLine` spells out every character that could end a comment.
    ...unread.map((text) => `// UNREAD: ${oneLine(text, 1000)}`),
    "});\n",
  ].join("\n");
}
