import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "single-digits": {
    lesson: "A number can have several digits",
    edits: [["number * 10 +", ""]],
  },
  "forgets-the-last-number": {
    lesson: "No operator follows the last number, so add it after the loop",
    edits: [["return sum + sign * number", "return sum"]],
  },
  "ignores-the-brackets": {
    lesson: "A minus before a bracket applies to everything in it",
    edits: [["for (const char of s)", 'for (const char of s.replace(/[()]/g, ""))']],
  },
  "keeps-the-outer-sign": {
    lesson: "Inside a bracket the sign starts as plus: the outer sign is applied when it closes",
    edits: [[/sum = 0;\s+sign = 1;/, "sum = 0;"]],
  },
  "rewrites-the-text": {
    lesson:
      "Going over the text again for every bracket is quadratic: keep the outer sums on a stack",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
