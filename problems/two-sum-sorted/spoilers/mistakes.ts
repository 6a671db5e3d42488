import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-from-zero": {
    lesson: "The positions are counted from 1",
    edits: [["[left + 1, right + 1]", "[left, right]"]],
  },
  "returns-the-values": {
    lesson: "Return the positions of the two numbers, not the numbers",
    edits: [["[left + 1, right + 1]", "[numbers[left], numbers[right]]"]],
  },
  "same-position-twice": {
    lesson: "The two positions must differ, even when a number is half of the target",
    of: "spoilers/brute_force.ts",
    edits: [["j = i + 1", "j = i"], [
      /let i = 0; i < numbers.length; i\+\+/,
      "let i = numbers.length - 1; i >= 0; i--",
    ]],
  },
  "stops-above-the-target": {
    lesson: "A number above the target can be in the pair, since its partner may be negative",
    of: "spoilers/brute_force.ts",
    edits: [["j < numbers.length;", "j < numbers.length && numbers[j] <= target;"]],
  },
  "tries-every-pair": {
    lesson: "Trying every pair is quadratic: the order tells you which end cannot be in the pair",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
