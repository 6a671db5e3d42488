import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "skips-every-space": {
    lesson: "Only spaces at the start are skipped: a later one ends the number",
    edits: [["let i = 0;", 's = s.replaceAll(" ", ""); let i = 0;']],
  },
  "takes-many-signs": {
    lesson: "Only one sign is read: a second ends the number",
    edits: [['if (s[i] === "-" ||', 'while (s[i] === "-" ||']],
  },
  "forgets-the-plus": {
    lesson: "The number may start with a plus sign",
    edits: [['|| s[i] === "+"', ""]],
  },
  "symmetric-range": {
    lesson: "The range is not symmetric: the lowest value is -2147483648",
    edits: [["MIN = -(2 ** 31)", "MIN = 1 - 2 ** 31"]],
  },
  "clamps-too-late": {
    lesson: "Up to 200 digits overflow even 64 bits: check the range as you read",
    of: "spoilers/brute_force.ts",
    edits: [[
      "Number(s.match(/^ *[+-]?\\d+/)?.[0] ?? 0)",
      "Number(BigInt.asIntN(64, BigInt(s.match(/^ *[+-]?\\d+/)?.[0] ?? 0)))",
    ]],
  },
};
