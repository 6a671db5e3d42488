import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-the-changes": {
    lesson: "The answer counts the words of the ladder, the first one too, and not the changes",
    edits: [["[beginWord, 1]", "[beginWord, 0]"]],
  },
  "last-word-unlisted": {
    lesson: "The last word must be in the list too",
    edits: [["of wordList", "of [...wordList, endWord]"]],
  },
  "depth-first": {
    lesson: "Only a first-in, first-out queue reaches each word by its shortest ladder first",
    edits: [["new Queue([beginWord])", "[beginWord]"], ["queue.shift()", "queue.pop()!"]],
  },
  "only-towards-the-end": {
    lesson: "The shortest ladder may pass through letters that neither end has",
    edits: [[
      "if (lengths.has(next))",
      "if (lengths.has(next) || [...next].some((letter, i) => letter !== word[i] && letter !== endWord[i]))",
    ]],
  },
  "compares-all-pairs": {
    lesson:
      "Comparing every pair of words is too slow: build a word's possible neighbours, and look them up",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
