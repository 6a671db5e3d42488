/** Many random parcels nearly always split, if their total is even. These seldom do, or only just. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const sumOf = (nums: number[]): number => nums.reduce((sum, weight) => sum + weight, 0);

/** Changes the last weight by 1 if the total is odd, so that no solution can stop there. */
function evened(nums: number[]): unknown[] {
  const last = nums.at(-1)!;
  return [nums.with(-1, last + sumOf(nums) % 2 * (last === 100 ? -1 : 1))];
}

/** Multiples of one number, and a few others, which alone can change the remainder. */
function multiples(random: Random, size: number): unknown[] {
  const step = random.pick([2, 3, 4, 5, 7, 10, 25, 33]), others = random.int(0, 4);
  const weight = (i: number): number =>
    i < others ? random.int(1, 100) : step * random.int(1, Math.floor(100 / step));
  return evened(random.shuffled(times(random.scaled(size, 4, 200), weight)));
}

/** Two or three weights, many times over, so that a split needs just the right number of each. */
function fewKinds(random: Random, size: number): unknown[] {
  const kinds = times(random.int(2, 3), () => random.int(2, 100));
  return evened(times(random.scaled(size, 6, 200), () => random.pick(kinds)));
}

/** Some parcels that weigh as much as one fewer heavier ones. There is hardly another split. */
function tight(random: Random, size: number): unknown[] {
  const count = random.scaled(size, 6, 30), weight = random.int(count, 84);
  const lighter = times(count + 1, () => weight + random.int(0, 1)), half = sumOf(lighter);
  return [random.shuffled([...lighter, ...times(count, (i) => Math.floor((half + i) / count))])];
}

/** The total is 6 more than a multiple of 10, so a half ends in 3 or 8. No choice of these does. */
function noSplit(random: Random, n: number): unknown[] {
  const nums = times(n - 2, () => 5 * random.int(1, 20));
  nums.push(11, sumOf(nums) % 2 === 0 ? 5 : 10);
  return [random.shuffled(nums)];
}

export const generator = generatorFor(problem, {
  families: { multiples, "few-kinds": fewKinds, tight },
  extremes: {
    // The only split has all of one weight on each side.
    "one-split": (random) => [random.shuffled(times(119, (i) => i < 59 ? 60 : 59))],
    "one-split-in-order": () => [times(199, (i) => i < 99 ? 100 : 99)],
    // Many different weights, and still no split: a half is 2 more than a multiple of 3.
    "threes-and-a-one": () => [[...times(33, (i) => 3 * (i + 1)), 1]],
    "two-lighter": () => [times(200, (i) => [99, 97][i] ?? 100)],
  },
  hard: { "no-split": noSplit },
  keep: ["random", "rising", "few-values", "highest"],
});
