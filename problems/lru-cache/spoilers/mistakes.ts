import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reading-is-no-use": {
    lesson: "A get that finds its key is a use, and makes that key the newest",
    edits: [[/this.#moveToEnd\(node\);(?=\s+return)/, ""]],
  },
  "rewriting-is-no-use": {
    lesson: "A put on a key that is there already makes it the newest too",
    edits: [[
      /this.#moveToEnd\(node\);(?=\s+if)/,
      "if (node.next === node) this.#moveToEnd(node);",
    ]],
  },
  "keeps-old-value": {
    lesson: "A put on a key that is there already replaces its value",
    edits: [["node.value = value;", ""]],
  },
  "zero-is-missing": {
    lesson: "A stored value can be 0: test for the key, not for the value",
    edits: [["if (!node)", "if (!node?.value)"]],
  },
  "makes-room-for-old-key": {
    lesson: "A put on a key that is there already needs no room, so nothing is dropped",
    of: "spoilers/brute_force.ts",
    edits: [["!this.#cards.has(key) && ", ""]],
  },
  "searches-for-oldest": {
    lesson: "Searching every key for the oldest is too slow: keep them in order of use",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if \(this.#now > 10_000\).*/, ""]],
  },
};
