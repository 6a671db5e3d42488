import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-of-two": {
    lesson: "Of two middle nodes, return the second",
    edits: [["fast = head;", "fast = head!.next;"]],
  },
  "steps-off-the-end": {
    lesson:
      "In a list of even length, the fast pointer leaves the list: check it before its next node",
    verdict: "runtime-error",
    edits: [["fast && fast.next", "fast.next"]],
  },
  "rounds-up": {
    lesson: "Counted from 0, the middle is at half the length, rounded down",
    of: "spoilers/brute_force.ts",
    edits: [["nodes[Math.floor(nodes.length / 2)]", "nodes[Math.ceil(nodes.length / 2)] ?? null"]],
  },
  "cuts-off-the-rest": {
    lesson: "Return the middle node itself, with the rest of the list still after it",
    edits: [["return slow;", "slow!.next = null; return slow;"]],
  },
};
