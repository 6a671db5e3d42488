import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "carries-once": {
    lesson: "Adding the carries can make new ones, so repeat until there are none",
    edits: [["return sum;", "return a ^ b ^ ((a & b) << 1);"]],
  },
  "or-for-xor": {
    lesson: "A column with two ones leaves 0 behind, which is XOR and not OR",
    edits: [["sum ^ carry", "sum | carry"]],
  },
  "carry-from-the-new-sum": {
    lesson: "Work out the carry from the old sum, before you overwrite it",
    edits: [[
      "[sum, carry] = [sum ^ carry, (sum & carry) << 1]",
      "sum ^= carry, carry = (sum & carry) << 1",
    ]],
  },
  "positive-carries-only": {
    lesson: "A carry can be negative, so go on until it is exactly 0",
    edits: [["carry !== 0", "carry > 0"]],
  },
  "unsigned-result": {
    lesson: "The highest of the 32 bits is the sign, so read the result as signed",
    edits: [["return sum;", "return sum >>> 0;"]],
  },
};
