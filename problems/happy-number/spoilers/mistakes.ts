import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "stops-at-one-digit": {
    lesson: "A single digit other than 1 can still be happy, as 7 is",
    edits: [["!seen.has(n)", "n > 9"]],
  },
  "forgets-to-square": {
    lesson: "Add the squares of the digits, not the digits",
    edits: [["(n % 10) ** 2", "n % 10"]],
  },
  "gives-up-early": {
    lesson: "A few steps may not be enough: go on until a number repeats",
    of: "spoilers/brute_force.ts",
    edits: [["812", "5"]],
  },
  "waits-for-the-start": {
    lesson: "The cycle need not pass through the first number: remember every number seen",
    verdict: "time-limit",
    edits: [["seen.add(n);", "if (n === 1 || seen.size === 0) seen.add(n);"]],
  },
};
