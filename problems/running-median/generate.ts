/** A slow solution shows only when there are many readings, and a question after each. */
import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** Up to the share `quiet` of the calls there are only readings. Then the two methods take turns. */
function stream(quiet: number, reading: (random: Random, i: number) => number) {
  return (random: Random, length: number = 50_000): Calls =>
    problem.args({
      calls: times(length, (i): MethodCall =>
        i > quiet * length && i % 2 === 1 ? ["findMedian", []] : ["addNum", [reading(random, i)]]),
    });
}

/** In place of the derived full-size inputs, most of which ask nothing between two readings. */
export const generator: Generator<Calls> = {
  ...generatorFor(problem),
  extremes: {
    "one-reading": (random) => stream(0.99, (_, i) => i % 100 === 0 ? i : -7)(random, 35_000),
    "round-zero": (random) => stream(0, () => random.int(-3, 3))(random, 2000),
    "both-ends": (random) => stream(0, () => random.pick([-100_000, 100_000]))(random, 2000),
  },
  hard: {
    random: stream(1 / 3, (random) => random.int(-100_000, 100_000)),
    rising: stream(1 / 3, (_, i) => 3 * i - 50_000),
    "falling-then-asked": stream(0.999, (_, i) => 100_000 - 3 * i),
  },
};
