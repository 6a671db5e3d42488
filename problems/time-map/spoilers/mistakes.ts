import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "strictly-before": {
    lesson: "A value that was set at the very time asked for counts",
    edits: [["<= timestamp", "< timestamp"]],
  },
  "only-exact-times": {
    lesson: "If nothing was set at that very time, the latest earlier value still holds",
    edits: [["low === 0", "entries[low - 1]?.timestamp !== timestamp"]],
  },
  "only-the-latest": {
    lesson: "A get may ask about the past, so keep every value of a key",
    edits: [["if (!this.#history.has(key))", ""]],
  },
  "too-early-gives-the-first": {
    lesson: "Before a key's first set, it has no value",
    edits: [['? "" :', '? entries[0]?.value ?? "" :']],
  },
  "scans-the-history": {
    lesson:
      "Reading a key's entries one by one is too slow: they are sorted by time, so halve them",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
