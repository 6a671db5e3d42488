import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-branch-only": {
    lesson: "If one branch fails at a dot, the others must still be tried",
    edits: [["].some", "].slice(0, 1).some"]],
  },
  "prefix-fits": {
    lesson: "The pattern must end where a word ends, not in the middle of one",
    edits: [["return node.isWord", "return true"]],
  },
  "word-ends-early": {
    lesson: "A word that ends before the pattern does is no match",
    edits: [["if (i === pattern.length)", "if (i === pattern.length || node.isWord)"]],
  },
  "last-dot-always-fits": {
    lesson: "A dot at the end still needs a letter that ends a word",
    edits: [[
      'if (pattern[i] !== ".")',
      'if (pattern.slice(i) === ".") return node.children.size > 0;\nif (pattern[i] !== ".")',
    ]],
  },
  "remembers-a-miss": {
    lesson: "A pattern that matched nothing may match a word that is added later",
    of: "spoilers/brute_force.ts",
    edits: [[
      "search(word: string): boolean {",
      "#known = new Map<string, boolean>();\nsearch(word: string): boolean {\nif (!this.#known.has(word)) this.#known.set(word, this.#fits(word));\nreturn this.#known.get(word)!;\n}\n#fits(word: string): boolean {",
    ]],
  },
};
