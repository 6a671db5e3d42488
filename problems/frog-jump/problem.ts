import type { Problem } from "@shared/authoring/contract.ts";
import { bool, defineProblem, int, list, only, size } from "@shared/authoring/schema.ts";

export type River = [stones: number[]];

export const MAX_STONES = 2000, CAP_STONES = 20_000, MAX_POSITION = 2 ** 31 - 1;

const FROM_ZERO = "a first stone at 0";
const count = size(2, MAX_STONES, { cap: CAP_STONES });
const rising = list(int(0, MAX_POSITION), count, { sorted: true, distinct: true });
const stones = only(rising, FROM_ZERO, ([first]) => first === 0, (all) => all.with(0, 0));

export const problem: Problem<River> = defineProblem({
  id: "frog-jump",
  title: "Frog Jump",
  entry: "canCross",
  doc: "Whether the frog can get from the first stone to the last.",
  input: {
    stones: {
      ...stones,
      // The first stone is looked at first, so that a count before the stones gets the blame.
      flaw: (value, scope) =>
        Array.isArray(value) && typeof value[0] === "number" && value[0] > 0
          ? { path: [0], found: String(value[0]), wanted: FROM_ZERO }
          : stones.flaw(value, scope),
    } satisfies typeof stones,
  },
  output: bool(),
  time: { accepted: "O(n²)", steps: ({ stones }) => stones.length ** 2 },
});
