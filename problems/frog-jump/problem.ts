import type { Problem } from "@shared/authoring/contract.ts";
import { LiteralReader } from "@shared/authoring/literal_reader.ts";

export type River = [stones: number[]];

export const MAX_STONES = 2000, CAP_STONES = 20_000, MAX_POSITION = 2 ** 31 - 1;

function parse(text: string): River {
  const reader = new LiteralReader(text);
  let previous = -1;
  reader.argument("stones");
  const stones = reader.listOrBare("stones", 2, CAP_STONES, () => {
    const stone = reader.integer("a stone's position", 0, MAX_POSITION);
    if (previous < 0 && stone !== 0) throw reader.error(String(stone), "a first stone at 0");
    if (stone <= previous) throw reader.error(String(stone), `a stone beyond ${previous}`);
    return previous = stone;
  });
  reader.end();
  return [stones];
}

export const problem: Problem<River> = {
  id: "frog-jump",
  title: "Frog Jump",
  entry: "canCross",
  answerType: "boolean",
  starter: `/** Whether the frog can get from the first stone to the last. */
export function canCross(stones: number[]): boolean {
  throw new Error(\`To do: cross \${stones.length} stones\`);
}
`,
  limits: [
    { name: "the number of stones", min: 2, max: MAX_STONES, measure: ([stones]) => stones.length },
    { name: "the last stone", min: 1, max: MAX_POSITION, measure: ([stones]) => stones.at(-1)! },
  ],
  parse,
  format: ([stones]) => `${JSON.stringify(stones)}\n`,
};
