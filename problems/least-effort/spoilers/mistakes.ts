import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "right-and-down-only": {
    lesson: "The best route may have to go up or to the left",
    edits: [["neighbours4(cell)", "neighbours4(cell).filter((next) => next > cell)"]],
  },
  "adds-the-steps": {
    lesson: "A route's effort is its steepest step, not the sum of its steps",
    edits: [["Math.max(effort, step)", "effort + step"]],
  },
  "downhill-is-free": {
    lesson: "A step down counts as much as a step up",
    edits: [["Math.abs(", "("]],
  },
  "settles-on-push": {
    lesson:
      "The first route found to a cell may not be its best: settle a cell as it leaves the heap",
    edits: [
      ["if (settled.get(cell)) continue;", ""],
      ["const step", "if (settled.get(next)) continue;\nsettled.set(next, true);\nconst step"],
    ],
  },
  "plain-queue": {
    lesson: "Breadth-first search finds the route with the fewest steps, not the gentlest",
    edits: [["new Heap((a, b) => a.effort - b.effort, ", "("], ["heap.pop()", "heap.shift()!"]],
  },
};
