import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "prefix-is-a-word": {
    lesson: "A prefix of a word is not itself a stored word: mark where each word ends",
    edits: [["this.#find(word)?.isWord ?? false", "this.#find(word) !== undefined"]],
  },
  "only-leaves-are-words": {
    lesson: "A word may be the beginning of another, so its end needs a mark of its own",
    edits: [["this.#find(word)?.isWord ?? false", "this.#find(word)?.children.size === 0"]],
  },
  "replaces-the-branch": {
    lesson: "Make a node only where there is none, or the words below the old one are lost",
    edits: [["if (!node.children.has(letter))", ""]],
  },
  "word-is-no-prefix": {
    lesson: "A word begins with itself",
    edits: [["this.#find(prefix) !== undefined", "(this.#find(prefix)?.children.size ?? 0) > 0"]],
  },
  "unmarks-on-the-way": {
    lesson: "A longer word passes through the end of a shorter one, and must leave its mark alone",
    edits: [[
      "node = node.children.get(letter)!;",
      "node = node.children.get(letter)!;\nnode.isWord = false;",
    ]],
  },
  "reads-every-word": {
    lesson: "Reading every word for each question is too slow: let words share their beginnings",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
