import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "returns-the-old-head": {
    lesson: "The faulty wagon may be the first, and then the head changes",
    edits: [["return blank.next", "return head"]],
  },
  "stops-on-the-wagon": {
    lesson: "To unlink a node, stop on the one before it",
    edits: [["lead < n", "lead < n - 1"], ["before.next!.next;", "before.next?.next ?? null;"]],
  },
  "counts-from-the-front": {
    lesson: "n counts from the back of the train",
    of: "spoilers/brute_force.ts",
    edits: [["values.length - n", "n - 1"]],
  },
  "removes-by-value": {
    lesson: "Other wagons may have the same number: remove by place",
    of: "spoilers/brute_force.ts",
    edits: [["values.length - n", "values.indexOf(values.at(-n)!)"]],
  },
  "cuts-off-the-rest": {
    lesson: "Couple the wagons behind the faulty one back on",
    edits: [["before.next!.next;", "null;"]],
  },
};
