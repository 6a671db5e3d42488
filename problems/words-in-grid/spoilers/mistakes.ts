import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reports-a-word-twice": {
    lesson: "A word may be hidden in several places, and is listed once",
    edits: [["found = new Set<string>()", "found: string[] = []"], ["found.add", "found.push"], [
      "if (!node.children?.size) parent.children!.delete(letter);",
      "if (found.length > 1000) root.children!.clear();",
    ]],
  },
  "stops-at-a-word": {
    lesson: "One word can be the start of another, so go on after a find",
    edits: [[
      "if (node.word) found.add(node.word);",
      "if (node.word) return void found.add(node.word);",
    ]],
  },
  "never-unmarks": {
    lesson: "A cell is taken only while it is on the path: unmark it on the way back",
    edits: [["letters.set(cell, letter);", ""]],
  },
  "uses-a-cell-twice": {
    lesson: "Mark the cells on your path: none may be used twice in a word",
    edits: [['letters.set(cell, "");', ""]],
  },
  "prunes-too-much": {
    lesson: "Remove a found word's node only if no longer word goes through it",
    edits: [["!node.children?.size", "node.word || !node.children?.size"]],
  },
  "one-search-a-word": {
    lesson:
      "A search for each word repeats the same paths: put the words in a trie and search once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
