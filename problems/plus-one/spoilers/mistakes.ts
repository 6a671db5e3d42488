import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-carry": {
    lesson: "A 9 becomes 0, and carries 1 into the digit before it",
    edits: [["digits[i] < 9", "true"]],
  },
  "never-grows": {
    lesson: "If every digit is 9, the answer has one digit more",
    edits: [["[1, ...digits]", "digits"]],
  },
  "one-at-the-wrong-end": {
    lesson: "The new digit goes in front",
    edits: [["[1, ...digits]", "[...digits, 1]"]],
  },
  "uses-a-machine-number": {
    lesson: "A number of 100 digits fits no fixed-size type: work on the digits",
    of: "spoilers/brute_force.ts",
    edits: [['BigInt(digits.join("")) + 1n', 'BigInt(Number(digits.join("")) + 1)']],
  },
};
