import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "returns-the-old-head": {
    lesson: "The node to remove may be the first, and then the head changes",
    edits: [["return dummy.next", "return head"]],
  },
  "stops-on-the-wagon": {
    lesson: "To unlink a node, stop on the one before it",
    edits: [["i < n", "i < n - 1"], ["slow.next!.next;", "slow.next?.next ?? null;"]],
  },
  "counts-from-the-front": {
    lesson: "n counts from the end of the list",
    of: "spoilers/brute_force.ts",
    edits: [["values.length - n", "n - 1"]],
  },
  "removes-by-value": {
    lesson: "Other nodes may have the same value: remove by position",
    of: "spoilers/brute_force.ts",
    edits: [["values.length - n", "values.indexOf(values.at(-n)!)"]],
  },
  "cuts-off-the-rest": {
    lesson: "Link the nodes after the removed one back on",
    edits: [["slow.next!.next;", "null;"]],
  },
};
