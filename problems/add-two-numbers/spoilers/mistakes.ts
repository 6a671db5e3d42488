import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "loses-the-last-carry": {
    lesson: "A carry out of the last column needs a node of its own",
    edits: [["l2 || carry", "l2"]],
  },
  "stops-with-the-shorter": {
    lesson: "The longer list still has digits when the shorter one ends",
    edits: [["l1 || l2", "(l1 && l2)"]],
  },
  "carry-is-never-cleared": {
    lesson: "Work the carry out afresh in every column: it can go back to 0",
    edits: [[
      "carry = Math.floor(sum / 10);",
      "if (sum > 9) carry = 1; else if (!l1?.next && !l2?.next) carry = 0;",
    ]],
  },
  "uses-a-machine-number": {
    lesson: "A number of 100 digits fits no fixed-size type: add digit by digit",
    of: "spoilers/brute_force.ts",
    edits: [["String(a + b)", "String(BigInt(Number(a) + Number(b)))"]],
  },
};
