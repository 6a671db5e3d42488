/** The project's one parser of JavaScript and TypeScript: Deno removes the types, and acorn reads the rest. */
import { stripTypeScriptTypes } from "node:module";
import { type AnyNode, type Options, parse as parseJavaScript, type Program } from "acorn";

export type { AnyNode };

export interface Parsed {
  /** The text as JavaScript, comments included. */
  code: string;
  /**
   * Whether the types only became spaces, so that a position in `code` holds for the text too. An
   * enum or a parameter property has to be rewritten.
   */
  samePlaces: boolean;
  tree: Program;
}

export interface Span {
  start: number;
  end: number;
}

function withoutTypes(text: string): Pick<Parsed, "code" | "samePlaces"> {
  try {
    return { code: stripTypeScriptTypes(text), samePlaces: true };
  } catch {
    return { code: stripTypeScriptTypes(text, { mode: "transform" }), samePlaces: false };
  }
}

/** Throws if the text does not parse. */
export function parse(text: string, isTyped: boolean = true): Parsed {
  const plain = isTyped ? withoutTypes(text) : { code: text, samePlaces: true };
  const read = (sourceType: Options["sourceType"]): Program =>
    parseJavaScript(plain.code, { ecmaVersion: "latest", locations: true, sourceType });
  try {
    return { ...plain, tree: read("module") };
  } catch {
    return { ...plain, tree: read("commonjs") }; // A paste may need sloppy mode.
  }
}

/** Each child with the name of the member that holds it, in the order of the text. */
export function childrenOf(node: AnyNode): [key: string, child: AnyNode][] {
  const children: [string, AnyNode][] = [];
  for (const [key, value] of Object.entries(node)) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === "string") children.push([key, child]);
    }
  }
  return children.sort(([, a], [, b]) => a.start - b.start);
}

/** A node and all that it contains, level by level. */
export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) for (const [, child] of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** The variables that a pattern such as `[a, { b = 1 }]` declares or assigns. */
export function namesIn(pattern: AnyNode): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "MemberExpression") return [];
  return childrenOf(pattern).filter(([key]) => key !== "key" && key !== "right")
    .flatMap(([, child]) => namesIn(child));
}

/** Replaces parts of a text. A part that starts within an earlier one is left alone. */
export function spliced(text: string, parts: [Span, string][]): string {
  let result = "", done = 0;
  for (const [{ start, end }, part] of parts.toSorted(([a], [b]) => a.start - b.start)) {
    if (start < done) continue;
    result += text.slice(done, start) + part;
    done = end;
  }
  return result + text.slice(done);
}
