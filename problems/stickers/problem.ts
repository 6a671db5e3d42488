import type { Problem } from "@shared/authoring/contract.ts";
import { letterRanks } from "@shared/authoring/lists.ts";
import { LiteralReader } from "@shared/authoring/literal_reader.ts";

export type Puzzle = [stickers: string[], target: string];

export const MAX_STICKERS = 50, MAX_WORD = 10, MAX_TARGET = 15, CAP_STICKERS = 500, CAP_TARGET = 20;

function parse(text: string): Puzzle {
  const reader = new LiteralReader(text);
  reader.argument("stickers");
  const stickers = reader.list(
    "stickers",
    1,
    CAP_STICKERS,
    () => reader.word("a sticker", MAX_WORD),
  );
  reader.argument("target");
  const target = reader.word("a target", CAP_TARGET);
  reader.end();
  return [stickers, target];
}

export const problem: Problem<Puzzle> = {
  id: "stickers",
  title: "Stickers to Spell a Word",
  entry: "minStickers",
  answerType: "number",
  starter: `/** The fewest stickers whose letters spell the target, or -1 if none do. */
export function minStickers(stickers: string[], target: string): number {
  throw new Error(\`To do: spell \${target} from \${stickers.length} kinds of sticker\`);
}
`,
  limits: [
    { name: "the number of stickers", min: 1, max: MAX_STICKERS, measure: ([all]) => all.length },
    {
      name: "a sticker's length",
      min: 1,
      max: MAX_WORD,
      measure: ([stickers]) => stickers.map((sticker) => sticker.length),
    },
    { name: "the target's length", min: 1, max: MAX_TARGET, measure: ([, word]) => word.length },
    { name: "a target letter (a is 1)", min: 1, max: 26, measure: ([, word]) => letterRanks(word) },
  ],
  parse,
  format: ([stickers, target]) => `${JSON.stringify(stickers)}\n${JSON.stringify(target)}\n`,
};
