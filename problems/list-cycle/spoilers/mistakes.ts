import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "compares-numbers": {
    lesson: "Two nodes may have the same value: compare the nodes themselves",
    edits: [["slow === fast", "slow!.val === fast?.val"]],
  },
  "meets-at-the-start": {
    lesson: "Both pointers start on the head, so move them before you compare",
    edits: [["slow = slow!.next;", "if (slow === fast) return true;\nslow = slow!.next;"]],
  },
  "back-to-the-head": {
    lesson: "A cycle need not pass through the head",
    of: "spoilers/brute_force.ts",
    edits: [["if (seen.has(clue)) return true;", "if (seen.has(clue)) return clue === head;"]],
  },
  "steps-off-the-end": {
    lesson: "Two steps need two nodes: test both fast and fast.next",
    verdict: "runtime-error",
    edits: [["while (fast?.next)", "while (fast)"], ["fast.next.next", "fast.next!.next"]],
  },
  "gives-up-too-soon": {
    lesson: "A long list is not a cycle: there may be 10,000 nodes",
    of: "spoilers/brute_force.ts",
    edits: [["seen.has(clue)", "seen.has(clue) || seen.size > 1000"]],
  },
};
