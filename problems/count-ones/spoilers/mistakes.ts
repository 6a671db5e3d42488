import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "decimal-digits": {
    lesson: "Count the ones of the binary form, not of the decimal one",
    of: "spoilers/brute_force.ts",
    edits: [["toString(2)", "toString()"]],
  },
  "misses-the-highest": {
    lesson: "Go on until nothing is left: the last 1 counts too",
    edits: [["rest !== 0; rest &= rest - 1) ones++", "rest > 1; rest >>= 1) ones += rest & 1"]],
  },
  "counts-every-digit": {
    lesson: "Count a digit only if it is a 1",
    edits: [["rest &= rest - 1", "rest >>= 1"]],
  },
  "halves-without-rounding": {
    lesson: "Halving must drop the fraction: use a shift, or integer division",
    edits: [[
      "rest !== 0; rest &= rest - 1) ones++",
      "rest >= 1; rest /= 2) ones += Number(rest % 2 === 1)",
    ]],
  },
  "thirty-bits": {
    lesson: "The number can have 31 binary digits",
    edits: [["rest = n", "rest = n % 2 ** 30"]],
  },
};
