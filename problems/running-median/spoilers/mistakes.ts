import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "rounds-down": {
    lesson: "Halfway between two whole numbers may end in .5, so do not round",
    edits: [[") / 2", ") >> 1"]],
  },
  "two-min-heaps": {
    lesson: "The lower half must give up its largest number first, so its order is reversed",
    edits: [["b - a", "a - b"]],
  },
  "balances-sizes-only": {
    lesson: "Equal sizes are not enough: no number in the lower half may be above one in the upper",
    edits: [[
      /this.#lower.push\(num\)[^]*#upper.pop\(\)\);/,
      "(this.#lower.length > this.#upper.length ? this.#upper : this.#lower).push(num);",
    ]],
  },
  "sorts-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["sort((a, b) => a - b)", "sort()"]],
  },
  "sorts-every-time": {
    lesson: "Sorting for each question is too slow: only the middle needs to be in order",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if \(this.#readings.length > 2000\).*/, ""]],
  },
};
