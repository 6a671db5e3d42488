import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "merges-by-name": {
    lesson: "Different people may have the same name: only a shared address joins two accounts",
    of: "spoilers/brute_force.ts",
    edits: [["person.emails.some((email) => emails.includes(email))", "person.name === name"]],
  },
  "first-match-only": {
    lesson: "One account can join several groups that were apart until then",
    of: "spoilers/brute_force.ts",
    edits: [["emails.includes(email)));", "emails.includes(email))).slice(0, 1);"]],
  },
  "keeps-repeats": {
    lesson: "Give each address once, however often it was listed",
    of: "spoilers/brute_force.ts",
    edits: [["new Set(emails)", "emails"]],
  },
  unsorted: {
    lesson: "Each person's addresses must be sorted, by character code",
    edits: [["emails.sort()", "emails"]],
  },
  "sorts-the-name-too": {
    lesson: "The name stays in front: sort only the addresses",
    edits: [["...emails.sort()]", "...emails].sort()"]],
  },
  "compares-all-pairs": {
    lesson:
      "Comparing every pair of accounts is too slow: map each address to an account that has it",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
