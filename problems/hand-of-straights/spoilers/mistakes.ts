import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "does-not-sort": {
    lesson: "A card in the middle of a run must not start one: take the lowest card first",
    edits: [["hand.toSorted((a, b) => a - b)", "hand"]],
  },
  "sorts-as-text": {
    lesson: "Sort the cards as numbers: as text, 10 comes before 9",
    edits: [["toSorted((a, b) => a - b)", "toSorted()"]],
  },
  "ignores-the-counts": {
    lesson: "A number may be on several cards, and each needs a run of its own",
    edits: [["(counts.get(card) ?? 0) + 1", "1"]],
  },
  "reuses-a-card": {
    lesson: "A number that was in the hand may be used up: check how many are left",
    edits: [["if (!left)", "if (left === undefined)"], [
      "!counts.get(first)",
      "counts.get(first)! <= 0",
    ]],
  },
  "searches-the-list": {
    lesson:
      "Searching the hand for each card is quadratic: sort once, and keep a count of each number",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
