/** The classes and functions of a C++ or Java file, as far as its braces tell. */

const NOT_CODE = new RegExp(
  [
    /(?<number>\b\d[\w']*)/, // So that the quote in 1'000 opens nothing.
    /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    /"""[^]*?"""|\bR"(?<fence>[^(\s"]{0,16})\([^]*?\)\k<fence>"/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  ].map(({ source }) => source).join("|"),
  "g",
);

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The source with its comments and literal text blanked out. Nothing moves. */
export function codeOf(source: string): string {
  return source.replace(NOT_CODE, (text, number) => number ? text : blank(text));
}

/** Replaces what matches in the code, but not in comments or literal text. */
export function replaceInCode(
  source: string,
  pattern: RegExp,
  replace: (text: string) => string,
): string {
  let result = "", at = 0;
  for (const { 0: { length }, index } of codeOf(source).matchAll(pattern)) {
    result += source.slice(at, index) + replace(source.slice(index, at = index + length));
  }
  return result + source.slice(at);
}

export interface Declared {
  name: string;
  /** Its class, unless it stands alone. */
  owner?: string;
  arity: number;
  body: string;
}

export interface Declarations {
  /** Those that are inside no other. */
  classes: string[];
  functions: Declared[];
}

/** Each outermost pair of braces, with the text that leads up to it. */
export function* blocksIn(code: string): Iterable<{ head: string; body: string }> {
  let depth = 0, start = 0, opened = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (mark === "{" && depth++ === 0) opened = index;
    if (mark === "}" && --depth === 0) {
      yield { head: code.slice(start, opened), body: code.slice(opened + 1, index) };
    }
    if (depth === 0) start = index + 1;
  }
}

/** `rest` starts after the bracket that opens a list of parameters. */
function arityOf(rest: string): number {
  let depth = 0, commas = 0;
  for (const [mark] of rest.matchAll(/[(<>),]/g)) {
    if (mark === ",") commas += Number(depth === 0);
    else if ((depth += "(<".includes(mark) ? 1 : -1) < 0) break;
  }
  return /^\s*(void\s*)?\)/.test(rest) ? 0 : commas + 1;
}

function functionIn(head: string, body: string, owner?: string): Declared[] {
  const found = head.match(/^[^(=]*?(?:\b(\w+)::)?(?<![\w$~])([\w$]+)\s*\(([^]*)/);
  if (!found) return [];
  return [{ name: found[2], owner: found[1] ?? owner, arity: arityOf(found[3]), body }];
}

export function declarationsOf(source: string): Declarations {
  const directivesAndAnnotations = /^[ \t]*#(?:.*\\\n)*.*|@\w+(?:\([^()]*\))?/gm;
  const classes: string[] = [], functions: Declared[] = [];
  for (const { head, body } of blocksIn(codeOf(source).replace(directivesAndAnnotations, ""))) {
    const owner = head.match(/\b(?:class|struct)\s+([\w$]+)[^()]*$/)?.[1];
    if (owner === undefined) functions.push(...functionIn(head, body));
    else {
      classes.push(owner);
      for (const inner of blocksIn(body)) {
        functions.push(...functionIn(inner.head, inner.body, owner));
      }
    }
  }
  return { classes, functions };
}
