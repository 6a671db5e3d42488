import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "fronts-only": {
    lesson: "When a wagon leaves the heap, the one behind it takes its place",
    edits: [[/if \(tail.next.next\).*/, ""]],
  },
  "highest-first": {
    lesson: "The heap must give the lowest number first",
    edits: [["a.val - b.val", "b.val - a.val"]],
  },
  "empty-sidings": {
    lesson: "A siding may be empty, and null has no val",
    verdict: "runtime-error",
    edits: [["lists.filter((front) => front !== null)", "lists as ListNode[]"]],
  },
  "drops-the-odd-train": {
    lesson: "When you merge in pairs, an odd train out must go on to the next round",
    edits: [["lists.filter(", "lists.slice(0, Math.max(1, lists.length & ~1)).filter("]],
  },
  "sorts-as-text": {
    lesson: "sort() with no comparison orders numbers as text, so 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
};
