/** Makes small mechanical changes to a solution, one at a time. */
import { childrenOf, parse } from "@shared/authoring/loading/syntax.ts";
import type { AnyNode } from "acorn";

export interface Mutant {
  /** The line's text and the change, which stay the same when other lines move. */
  name: string;
  source: string;
}

interface Node {
  type: string;
  start: number;
  end: number;
  [field: string]: unknown;
}

const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!==", ">=", "<="],
  "!==": ["===", "<", ">"],
  "+": ["-"],
  "-": ["+"],
  "&&": ["||"],
  "||": ["&&"],
  "&": ["|"],
  "<<": [">>"],
  "|=": ["=", "^="],
};
const NAMES: Record<string, string> = {
  min: "max",
  max: "min",
  every: "some",
  neighbours4: "neighbours8",
  neighbours8: "neighbours4",
};
/** What happens to a number that is kept in too small a type. */
const NARROWINGS = ["& 255", "& 65535", "<< 16 >> 16"];

/** Parents before their children, in the order of the text. */
function* nodesIn(node: AnyNode): IterableIterator<Node> {
  if (node.type.startsWith("Import")) return;
  yield node as unknown as Node;
  for (const [, child] of childrenOf(node)) yield* nodesIn(child);
}

/** Each text that may take a node's place. */
function* replacements(node: Node, text: (node: unknown) => string): IterableIterator<string> {
  const { type, operator, left, right, value } = node;
  if (left && right && typeof operator === "string") {
    for (const other of OPERATORS[operator] ?? []) yield `(${text(left)} ${other} ${text(right)})`;
    if (type === "LogicalExpression") yield* [text(left), text(right)];
    if (["+", "-", "<<"].includes(operator)) {
      yield* NARROWINGS.map((cut) => `((${text(node)}) ${cut})`);
    }
  }
  if (typeof value === "number") yield* [`${Number(value) + 1}`, `(${Number(value) - 1})`];
  if (typeof value === "boolean") yield String(!value);
  if (type === "Identifier" && node.name === "Infinity") yield* ["9", "255", "65535"];
  if (type === "Identifier" && Object.hasOwn(NAMES, text(node))) yield NAMES[text(node)];
  if (type === "UnaryExpression") yield text(node.argument);
  if (type === "UpdateExpression") yield `(${text(node.argument)} += 2)`;
  if (type === "ContinueStatement") yield "break;";
  if (type === "ExpressionStatement" || (type === "IfStatement" && !node.alternate)) yield ";";
  if (type === "MemberExpression" && text(node.property) === "length") {
    yield* [`(${text(node)} - 1)`, `(${text(node)} + 1)`];
  }
  const head = type === "FunctionDeclaration" ? text(node).slice(0, -text(node.body).length) : "";
  if (/\): number\s*$/.test(head)) {
    for (const cut of NARROWINGS) yield `${head}{ return (() => ${text(node.body)})() ${cut}; }`;
  }
  if (type === "ForOfStatement") {
    for (const part of ["1", "0, -1"]) {
      yield `for (${text(left)} of [...${text(right)}].slice(${part})) ${text(node.body)}`;
    }
  }
  if (type === "NewExpression" && text(node.callee) === "Array") {
    for (const narrow of ["Uint8Array", "Int16Array"]) {
      yield text(node).replace(/Array(<\w+>)?/, narrow);
    }
  }
}

export function mutantsOf(typeScript: string): Mutant[] {
  // With its modifier, a parameter property would be rewritten, and that code mutated too.
  const plain = typeScript.replace(
    /\b(private|protected|public|readonly) /g,
    (word) => " ".repeat(word.length),
  );
  const { code, tree, samePlaces } = parse(plain), source = samePlaces ? typeScript : code;
  // The tree ends an expression before its `!`, which went with the types.
  const endOf = ({ end }: Node): number => source[end] === "!" && code[end] === " " ? end + 1 : end;
  const text = (node: unknown): string => source.slice((node as Node).start, endOf(node as Node));
  const firstLine = (code: string): string => code.split("\n")[0];
  const mutants = new Map<string, Mutant>();
  for (const node of nodesIn(tree)) {
    const before = source.slice(0, node.start), after = source.slice(endOf(node));
    for (const replacement of replacements(node, text)) {
      const rest = text(node).includes("\n") ? "" : firstLine(after);
      const change = node.type === "FunctionDeclaration"
        ? `«the result → ${replacement.match(/\)\(\) ([^;]*); }$/)![1]}»`
        : `«${firstLine(text(node))} → ${firstLine(replacement)}»`;
      const name = `${before.slice(before.lastIndexOf("\n") + 1)}${change}${rest}`.replace(
        / \/\/.*/,
        "",
      ).trim();
      const mutated = before + replacement + after;
      mutants.set(mutated, { name, source: mutated });
    }
  }
  // Two lines may read alike, and a label must name only one of them.
  return [...Map.groupBy(mutants.values(), ({ name }) => name).values()].flatMap((alike) =>
    alike.map((mutant, i) => i === 0 ? mutant : { ...mutant, name: `${mutant.name} (${i + 1})` })
  );
}
