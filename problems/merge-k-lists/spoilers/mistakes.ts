import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "fronts-only": {
    lesson: "When a node leaves the heap, the one after it takes its place",
    edits: [[/if \(node.next\).*/, ""]],
  },
  "highest-first": {
    lesson: "The heap must give the lowest number first",
    edits: [["a.val - b.val", "b.val - a.val"]],
  },
  "empty-sidings": {
    lesson: "A list may be empty, and then it has no head to put in the heap",
    verdict: "runtime-error",
    edits: [["lists.filter((head) => head !== null)", "lists as ListNode[]"]],
  },
  "drops-the-odd-train": {
    lesson: "When you merge in pairs, an odd list out must go on to the next round",
    edits: [["lists.filter(", "lists.slice(0, Math.max(1, lists.length & ~1)).filter("]],
  },
  "sorts-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
};
