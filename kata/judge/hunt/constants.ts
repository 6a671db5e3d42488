/** The numbers and words in a solution's source, in any language. Inputs near them often show a fault. */

export interface Constants {
  /** Positive whole numbers, in order of first use. */
  numbers: number[];
  words: string[];
  /** Lists of numbers, in code, in a string or in a comment. */
  lists: number[][];
}

const NUMBER = String.raw`(?:0x[\da-f_]+|\d(?:['_]?\d)*(?:\.\d+)?(?:e\+?\d+)?)`;
const CODE = [
  String.raw`(?<quote>["'\x60])(?<word>(?:(?!\k<quote>)[^\\\n]|\\.)*)\k<quote>`,
  String
    .raw`(?<![\w$.])(?<left>${NUMBER})(?:[nul]*\s*(?<operator><<|\*\*|\*)\s*(?<right>${NUMBER}))?(?:\)?\s*\+\s*(?<plus>\d)\b(?!\s*[*<.]))?`,
  String.raw`\b(?<type>u?int(?:8|16|32)(?:Array|_t)|Float32Array|byte|short)\b`,
  String.raw`pow\(\s*(?<base>\d+)\s*,\s*(?<exponent>\d+)`,
];
/** Comments and imports. In Python `//` divides, and in C++ `#` may define a constant. */
const IGNORED = {
  slashes: String.raw`\/\/.*|\/\*[^]*?\*\/|^\s*(?:#include|import\b).*`,
  hashes: String.raw`#.*|"""[^]*?"""|^\s*(?:import|from)\b.*`,
};
/** The endings of scripts whose comments start with `#`. */
const HASH_COMMENTS = /\.(py|rb|sh|pl|r|jl)$/i;
const LIST = /-?\d+(?:\s*,\s*-?\d+)+/g;
/** Tiny inputs are full of the numbers below this already. */
const LEAST = 3;

const valueOf = (text: string): number => Number(text.replace(/['_]/g, ""));

/** The first whole number that a narrow type cannot hold. */
function overflowOf(type: string): number {
  if (/float/i.test(type)) return 2 ** 24;
  const bits = Number(type.match(/\d+/)?.[0] ?? (/byte/i.test(type) ? 8 : 16));
  return 2 ** (/^u/i.test(type) ? bits : bits - 1);
}

/** A product or a sum, such as 1e9 + 7, stands for its parts too. */
function numbersIn(
  { word, left, operator, right, plus, type, base, exponent }: Record<string, string>,
): number[] {
  if (word !== undefined) return (word.match(/\d+/g) ?? []).map(Number);
  if (type) return [overflowOf(type)];
  if (base) return [Number(base) ** Number(exponent)];
  const a = valueOf(left), b = valueOf(right ?? "1");
  const value = operator === "<<" ? a * 2 ** b : operator === "**" ? a ** b : a * b;
  return [
    value,
    ...operator === "*" ? [a, b] : [],
    ...plus ? [value + Number(plus), Number(plus)] : [],
  ];
}

/** `sources` has the text of each file, by its name. */
export function constantsIn(sources: Record<string, string>): Constants {
  const numbers = new Set<number>(), words = new Set<string>(), lists = new Set<string>();
  for (const [file, source] of Object.entries(sources)) {
    const ignored = IGNORED[HASH_COMMENTS.test(file) ? "hashes" : "slashes"];
    const token = new RegExp([`(?<ignored>${ignored})`, ...CODE].join("|"), "gim");
    for (const { groups } of source.matchAll(token)) {
      if (groups!.ignored !== undefined) continue;
      if (groups!.word !== undefined) words.add(groups!.word);
      for (const number of numbersIn(groups!)) numbers.add(number);
    }
    for (const list of source.match(LIST) ?? []) lists.add(list);
  }
  return {
    numbers: [...numbers].filter((number) => Number.isSafeInteger(number) && number >= LEAST),
    words: [...words].filter((word) => word !== "" && word.length <= 200),
    lists: [...lists].map((list) => list.split(",").map(Number)),
  };
}
