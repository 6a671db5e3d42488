/** Rewrites what the site's clang++ takes, and g++ may not, for harness/site_syntax.hpp. No line moves. */
import { blank, blocksIn, codeOf, replaceInCode } from "../compiled/declarations.ts";

/** Our stand-in for a lambda that calls itself cannot deduce its result, so a plain `void` is written in. */
function withVoidResults(source: string): string {
  const code = codeOf(source), untyped = /\(\s*this\s+(const\s+)?auto\b[^(){}]*\)(?=\s*\{)/g;
  return source.replace(untyped, (parameters, _, at: number) => {
    const [block] = code.startsWith("(", at) ? blocksIn(code.slice(at)) : [];
    return block && !/\breturn\b(?!\s*;)/.test(block.body) ? `${parameters} -> void` : parameters;
  });
}

/** The site has `[&](this auto&& self, …)`, which g++ takes only from version 14. */
export function withoutExplicitThis(source: string): string {
  return replaceInCode(
    withVoidResults(source),
    /\[[^\][]*\]\s*\(\s*this(?=\s+(const\s+)?auto\b)/g,
    (start) => `kata::recursive | ${start.replace(/this$/, blank)}`,
  );
}

/** How g++ refuses a lambda that captures an array of variable length. */
export const CAPTURED_ARRAY = /capture of variably-modified type|deleted function .*::~<lambda>/;

/** A statement such as `long long f[n][k + 1];`, with a variable among its sizes. */
const ARRAY =
  /(?<=[;{}]\s*)(?!return|delete|static|const|else)[a-zA-Z_][\w: ]*(<[\w:<>, *]*> ?| )\w+(?=[^;=]*\[[^\];]*\b[a-z])(\[[^\][;]+\])+;/g;

/** Each local array of variable length gets another name, and a view of it takes the old one. */
export function withArrayViews(source: string): string {
  const names: string[] = [];
  const viewed = replaceInCode(source, ARRAY, (text) => {
    const [, type, name, brackets] = text.match(/^([^[]*?)(\w+)(\[[^]*\]);$/)!;
    const sizes = brackets.slice(1, -1).replaceAll("\n", " ").split("][");
    names.push(name);
    return `${type}kata_${name}${brackets}; ` +
      `auto ${name} = kata::viewOf(&kata_${name}${"[0]".repeat(sizes.length)}, ${
        sizes.join(", ")
      });`;
  });
  const sizeOf = new RegExp(
    `\\bsizeof\\b\\s*(\\(\\s*(${names.join("|")})(\\[\\w+\\])*\\s*\\)|(${
      names.join("|")
    })\\b(?!\\[))`,
    "g",
  );
  if (names.length === 0) return source;
  return replaceInCode(viewed, sizeOf, (text) => `kata::bytesOf(${text.slice("sizeof".length)})`);
}
