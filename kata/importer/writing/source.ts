/** Builds the declaration of a problem, and from it the problem itself or its `problem.ts`. */
import type { Problem } from "@shared/authoring/contract.ts";
import {
  call,
  type Code,
  fields,
  type LibraryName,
  MODULES,
  namesIn,
  print,
  run,
  type Scope,
} from "../code.ts";
import { unreadLines } from "../draft.ts";
import type { Fact } from "../facts.ts";
import type { Callable, Interface } from "../interface.ts";
import type { Page } from "../page.ts";
import type { Part } from "../parts.ts";
import { outputCode } from "./answers.ts";
import { Layout } from "./layout.ts";
import { NodeWriter } from "./nodes.ts";
import { whereMembers } from "./where.ts";

/** All that a declaration is made from, but for the facts. */
export interface Basis {
  id: string;
  title: string;
  page: Page;
  solution: Interface;
  symbols: Map<Part, string>;
  hasSeveralAnswers?: boolean;
  /** The function or methods whose answers are known to need 64 bits. */
  longs?: string[];
}

export interface Definition {
  /** The sizes by name, each after those that it needs. */
  constants: [string, Code][];
  define: LibraryName;
  members: Record<string, Code | undefined>;
  /** The parts whose limits or letters had to be taken from the examples. */
  guessed: Part[];
}

/** The arguments and the result that a Java starter gives as `List<…>`. */
function javaListsOf({ params, stated }: Callable, prefix: string): string[] {
  return [...params, { name: "return", stated }].filter(({ stated }) => stated?.isJavaList)
    .map(({ name }) => prefix + name);
}

function resultOf({ page, solution, hasSeveralAnswers, longs = [] }: Basis, facts: Fact[]): Code {
  if (solution.copies) return call("copyOf", solution.params[0].name);
  const range = facts.find((fact) => "answers" in fact)?.answers;
  const known = outputCode(solution, page, false, longs)!;
  const output = hasSeveralAnswers ? call("anyOfSeveral", known) : known;
  return range ? call("answerWithin", output, ...range) : output;
}

/** Throws `Inexpressible`. */
export function definitionOf(basis: Basis, facts: Fact[]): Definition {
  const { id, title, page, solution, longs = [] } = basis,
    { methods, calls, params, decoder } = solution;
  const layout = new Layout(facts),
    writer = new NodeWriter(layout, basis.symbols, params, page.prose);
  const inputOf = ({ params }: Callable): Code =>
    fields(Object.fromEntries(params.map((part) => [part.name, writer.node(part)])));
  const methodOf = (one: Callable): [string, Code] => [
    one.name,
    fields({ input: inputOf(one), output: outputCode(one, page, true, longs) }),
  ];
  const javaLists = [
    ...javaListsOf(solution, ""),
    ...(methods ?? []).flatMap((one) => javaListsOf(one, `${one.name}.`)),
  ];
  const members = {
    ...{ id, title, entry: solution.name, input: inputOf(solution), decoder },
    calls: calls && writer.length(calls),
    methods: methods && fields(Object.fromEntries(methods.map(methodOf))),
    output: methods || decoder ? undefined : resultOf(basis, facts),
    javaLists: javaLists.length > 0 ? javaLists : undefined,
    ...whereMembers(layout, facts, [...params, ...calls ? [calls] : []].map(({ name }) => name)),
  };
  return {
    constants: writer.constants,
    define: methods ? "defineClass" : decoder ? "defineCodec" : "defineProblem",
    members,
    guessed: [...layout.ranges.guessed, ...writer.guessed]
      .filter((part) => !part.path.some((one) => layout.traitsOf(one).some(({ like }) => like))),
  };
}

/** The problem that the file would export. */
export function problemOf({ constants, define, members }: Definition): Problem {
  const scope: Scope = Object.create(null);
  for (const [name, size] of constants) scope[name] = [run(size, scope)];
  return run(call(define, fields(members)), scope);
}

const ADVICE = `
// These were not understood, so a generated input may break them. Put a promise into \`where\`, or
// say in \`check\` which answers are right (docs/importing.md). Then delete its line.`;

/** `deno fmt` has yet to lay it out. */
export function sourceOf({ constants, define, members }: Definition, unread: string[]): string {
  const used = namesIn([constants, call(define, fields(members))], "import")
    .sort((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
  return [
    ...Object.entries(MODULES).flatMap(([file, exports]) => {
      const own = used.filter((name) => name in exports).join(", ");
      return own ? `import { ${own} } from "@shared/authoring/${file}";` : [];
    }),
    "",
    ...constants.map(([name, size]) => `const ${name} = ${print(size)};`),
    "",
    `export const problem = ${define}({`,
    ...Object.entries(members).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}: ${print(value)},`
    ),
    ...unread.length > 0 ? [ADVICE, ...unreadLines(unread)] : [],
    "});\n",
  ].join("\n");
}
