/** Writes `problem.ts`. It is plain JavaScript too, so a draft can be tried without a file. */
import type { Problem } from "@shared/authoring/contract.ts";
import { outputCode } from "./answers.ts";
import { unreadLines } from "../draft.ts";
import { numberCode } from "../expression.ts";
import type { Fact } from "../facts.ts";
import type { Callable, Interface } from "../interface.ts";
import { Layout } from "./layout.ts";
import { LIBRARY, NodeWriter } from "./nodes.ts";
import type { Page } from "../page.ts";
import type { Part } from "../parts.ts";
import { whereMembers } from "./where.ts";

export interface Outline {
  id: string;
  title: string;
  page: Page;
  solution: Interface;
  symbols: Map<Part, string>;
  hasSeveralAnswers?: boolean;
  longs?: string[];
}

/** The parts of a `problem.ts`. Of a statement's text they hold only names and quoted strings. */
export interface Definition {
  constants: string[];
  define: "defineProblem" | "defineClass" | "defineCodec";
  members: string[];
  /** The parts whose limits had to be taken from the examples. */
  guessed: Part[];
}

/** The arguments and the result that a Java starter gives as `List<…>`. */
function javaListsOf({ params, stated }: Callable, prefix: string): string[] {
  return [...params, { name: "return", stated }].filter(({ stated }) => stated?.isJavaList)
    .map(({ name }) => prefix + name);
}

/** Throws `Inexpressible`. */
export function definitionOf(outline: Outline, facts: Fact[]): Definition {
  const { id, title, page, solution, symbols } = outline,
    { methods, calls, params, decoder } = solution;
  const layout = new Layout(facts), writer = new NodeWriter(layout, symbols, params);
  const field = (part: Part): string => {
    const node = writer.node(part);
    return node === part.name ? node : `${part.name}: ${node}`;
  };
  const fields = (parts: Part[]): string => `{ ${parts.map(field).join(", ")} }`;
  const members = [
    ...Object.entries({ id, title, entry: solution.name })
      .map(([name, text]) => `${name}: ${JSON.stringify(text)},`),
    `input: ${fields(params).replace(/^\{ (?=.{60})/, "{\n")},`,
  ];
  if (methods) {
    const lines = methods.map((method) => {
      const output = outputCode(method, page, true, outline.longs);
      return `${method.name}: { input: ${fields(method.params)}${
        output ? `, output: ${output}` : ""
      } },`;
    });
    members.push(`calls: ${writer.length(calls!)},`, `methods: {\n${lines.join("\n")}\n},`);
  } else if (decoder) members.push(`decoder: ${JSON.stringify(decoder)},`);
  else if (solution.copies) members.push(`output: copyOf(${JSON.stringify(params[0].name)}),`);
  else {
    const known = outputCode(solution, page, false, outline.longs);
    const output = outline.hasSeveralAnswers ? `anyOfSeveral(${known})` : known;
    const range = facts.find((fact) => "answers" in fact)?.answers.map(numberCode).join(", ");
    members.push(`output: ${range ? `answerWithin(${output}, ${range})` : output},`);
  }
  const javaLists = [
    ...javaListsOf(solution, ""),
    ...(methods ?? []).flatMap((method) => javaListsOf(method, `${method.name}.`)),
  ];
  if (javaLists.length > 0) members.push(`javaLists: ${JSON.stringify(javaLists)},`);
  members.push(...whereMembers(layout, facts, params.map(({ name }) => name)));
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
  const library = Object.assign({}, ...Object.values(LIBRARY));
  const body = `${constants.join("\n")}\nreturn ${define}({\n${members.join("\n")}\n});`;
  return new Function(...Object.keys(library), `"use strict";\n${body}`)(...Object.values(library));
}

const ADVICE = `
// These were not understood, so a generated input may break them. Put a promise into \`where\`, or
// say in \`check\` which answers are right (docs/importing.md). Then delete its line.`;

/** `deno fmt` has yet to lay it out. */
export function sourceOf({ constants, define, members }: Definition, unread: string[]): string {
  const code = [...constants, `${define}(`, ...members].join("\n").replace(/"(\\.|[^"\\])*"/g, "");
  const imports = Object.entries(LIBRARY).flatMap(([file, exports]) => {
    const used = Object.keys(exports)
      .filter((name) =>
        new RegExp(`(?<![\\w$.])${name}(\\(|(?<=E)\\b)`).test(code.replaceAll("...", " "))
      );
    used.sort((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
    return used.length > 0 ? `import { ${used.join(", ")} } from "@shared/authoring/${file}";` : [];
  });
  return [
    ...imports,
    "",
    ...constants,
    "",
    `export const problem = ${define}({`,
    ...members,
    ...unread.length > 0 ? [ADVICE, ...unreadLines(unread)] : [],
    "});\n",
  ].join("\n");
}
