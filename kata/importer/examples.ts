/** The values in an example, read before their names and types are known. */
import { InputError } from "@shared/authoring/text/input_error.ts";
import { LiteralReader } from "@shared/authoring/text/literal_reader.ts";
import type { Page } from "./page.ts";

export interface Example {
  /** Each argument's name, where the example gives it. */
  names: (string | undefined)[];
  args: unknown[];
  answer: unknown;
  /** What follows the answer on its line, as in `2, nums = [1,2,_]`. */
  remark: string;
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"|"[^"\n]*"|'[^'\n]*'|“[^”\n]*”|[[\],=:]|[^\s[\],=:]+/g;

/** Names, signs and whole lists, each with the index where it ends. */
function* piecesIn(text: string): Iterable<[piece: string, end: number]> {
  let depth = 0, start = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (depth === 0) start = index;
    depth += token === "[" ? 1 : token === "]" ? -1 : 0;
    if (depth <= 0) yield [text.slice(start, index + token.length), index + token.length];
  }
  if (depth > 0) yield [text.slice(start), text.length];
}

function literal(piece: string): unknown {
  try {
    return new LiteralReader(piece).value({ reals: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Nothing, if one of its values is no literal. */
export function readExample(example: Page["examples"][number]): Example | undefined {
  const [input, output] = [example.input, example.output].map((text) =>
    text.replace(TOKEN, (token) => token.replace(/^[−–‐‑－](?=\d)/, "-"))
  );
  const pieces = [...piecesIn(input)].map(([piece]) => piece).filter((piece) => piece !== ",");
  const names: Example["names"] = [], args: unknown[] = [];
  for (let i = 0; i < pieces.length; i++) {
    const isNamed = /^[=:]$/.test(pieces[i + 1] ?? "");
    names.push(isNamed ? pieces[i] : undefined);
    args.push(literal(pieces[isNamed ? i += 2 : i] ?? ""));
  }
  const text = output.replace(/^\s*\w+ = /, ""), [[piece, end] = ["", 0]] = piecesIn(text);
  const answer = literal(piece), remark = text.slice(end).split("\n")[0].trim();
  if (args.length === 0 || [...args, answer].includes(undefined)) return undefined;
  return { names, args, answer, remark };
}
