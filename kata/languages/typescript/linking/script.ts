/** What both forms of `export` do to the solution's own file. */
import { type Span, spliced } from "@shared/authoring/loading/syntax.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { formatted } from "../checks.ts";
import { LinkError, type Solution } from "./read.ts";

/** Only a script may assign a variable that nothing declares. */
export const missingVariables = ({ undeclared }: Solution): string =>
  undeclared.size > 0 ? `var ${[...undeclared].join(", ")};\n\n` : "";

/** As JavaScript with its comments, and with no import or export. */
export function plainCode(solution: Solution, more: [Span, string][] = []): string {
  const { code, links, unexporting, isCommonJs } = solution;
  const gaps = links.map(({ node }): [Span, string] => [node, ""]);
  const start = isCommonJs ? "var module = { exports: {} }, { exports } = module;\n\n" : "";
  return `${start}${spliced(code, [...more, ...gaps, ...unexporting]).trim()}\n`;
}

export async function tidy(script: string): Promise<string> {
  const result = await formatted(script);
  if ("text" in result) return result.text;
  throw new LinkError(`The solution cannot be made into one file:\n${printable(result.complaint)}`);
}
