import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "prefix-is-a-word": {
    lesson: "The beginning of a word is not a learnt word: mark where each word ends",
    edits: [["this.#find(word)?.isWord ?? false", "this.#find(word) !== undefined"]],
  },
  "only-leaves-are-words": {
    lesson: "A word may be the beginning of another, so its end needs a mark of its own",
    edits: [["this.#find(word)?.isWord ?? false", "this.#find(word)?.longer.size === 0"]],
  },
  "replaces-the-branch": {
    lesson: "Make a node only where there is none, or the words below the old one are lost",
    edits: [["if (!node.longer.has(letter))", ""]],
  },
  "word-is-no-prefix": {
    lesson: "A word begins with itself",
    edits: [["this.#find(prefix) !== undefined", "(this.#find(prefix)?.longer.size ?? 0) > 0"]],
  },
  "unmarks-on-the-way": {
    lesson: "A longer word passes through the end of a shorter one, and must leave its mark alone",
    edits: [[
      "node = node.longer.get(letter)!;",
      "node = node.longer.get(letter)!;\nnode.isWord = false;",
    ]],
  },
  "reads-every-word": {
    lesson: "Reading every word for each question is too slow: let words share their beginnings",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
