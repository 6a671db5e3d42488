import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const MOST = 10_000;

export const generator = generatorFor(problem, {
  families: {
    // Random jumps fail at once, or fly past the end. Here each stretch has one way out at most.
    stretches: (random, size) => {
      const length = random.scaled(size, 4, MOST), nums: number[] = [];
      const longest = random.int(2, length), fault = random.int(0, 2 * length);
      const spring = random.pick([() => 0, () => 1, () => random.fraction()]);
      while (nums.length < length - 1) {
        const span = random.int(1, Math.min(longest, length - 1 - nums.length));
        const stretch = times(span, (i) => Math.floor((span - 1 - i) * spring()));
        const exit = random.int(0, span - 1);
        stretch[0] = span - 1;
        if (fault < nums.length || fault >= nums.length + span) stretch[exit] = span - exit;
        nums.push(...stretch);
      }
      return problem.args({ nums: [...nums, random.int(0, 1)] });
    },
  },
  extremes: {
    "single-steps-one-short": () => problem.args({ nums: times(MOST, () => 1).with(-2, 0) }),
    "one-jump-over-steps": () =>
      problem.args({ nums: [MOST - 1, ...times(MOST - 3, () => 1), 0, 0] }),
    "step-then-jump": () => problem.args({ nums: [1, MOST - 2, ...times(MOST - 2, () => 0)] }),
  },
  hard: {
    "single-steps": (_, n) => problem.args({ nums: times(n, () => 1) }),
    "one-jump": (_, n) => problem.args({ nums: times(n, () => 0).with(0, n - 1) }),
    "every-jump-one-short": (_, n) => problem.args({ nums: times(n, (i) => Math.abs(n - 2 - i)) }),
  },
  keep: ["random", "rising", "few-values", "highest"],
});
