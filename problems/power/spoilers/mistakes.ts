import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "ignores-a-negative-power": {
    lesson: "A negative power is 1 divided by the positive one",
    edits: [["n < 0 ? 1 / result : result", "result"]],
  },
  "negates-in-32-bits": {
    lesson: "The opposite of -2147483648 does not fit in 32 bits: widen the exponent first",
    edits: [["Math.abs(n)", "Math.abs(n) | 0"]],
  },
  "squares-only-on-set-bits": {
    lesson: "The base is squared for every bit of the exponent, whether it is set or not",
    edits: [["x *= x;", "if (rest % 2 === 1) x *= x;"]],
  },
  "squares-too-early": {
    lesson: "The lowest bit stands for x itself: use the base before you square it",
    edits: [["result *= x;", "result *= x * x;"]],
  },
  "multiplies-n-times": {
    lesson: "Two billion multiplications are too many: squaring halves the exponent",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
