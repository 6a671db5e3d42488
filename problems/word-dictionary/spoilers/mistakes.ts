import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-branch-only": {
    lesson: "If one branch fails at a dot, the others must still be tried",
    edits: [["].some", "].slice(0, 1).some"]],
  },
  "prefix-fits": {
    lesson: "The slot must end where a word ends, not in the middle of one",
    edits: [["return node.isWord", "return true"]],
  },
  "word-ends-early": {
    lesson: "A word that ends before the slot does not fill it",
    edits: [["if (at === slot.length)", "if (at === slot.length || node.isWord)"]],
  },
  "last-dot-always-fits": {
    lesson: "A dot at the end still needs a letter that ends a word",
    edits: [[
      'if (slot[at] !== ".")',
      'if (slot.slice(at) === ".") return node.longer.size > 0;\nif (slot[at] !== ".")',
    ]],
  },
  "remembers-a-miss": {
    lesson: "A slot that nothing fitted may fit a word that is added later",
    of: "spoilers/brute_force.ts",
    edits: [[
      "search(word: string): boolean {",
      "#known = new Map<string, boolean>();\nsearch(word: string): boolean {\nif (!this.#known.has(word)) this.#known.set(word, this.#fits(word));\nreturn this.#known.get(word)!;\n}\n#fits(word: string): boolean {",
    ]],
  },
};
