import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "drops-the-rest": {
    lesson: "When one list runs out, the rest of the other still has to be linked on",
    edits: [["tail.next = list1 ?? list2;", "tail.next = null;"]],
  },
  "keeps-the-blank": {
    lesson: "The dummy node is not part of the answer: return what follows it",
    edits: [["return dummy.next", "return dummy"]],
  },
  "tail-stays-put": {
    lesson: "Move the tail on after each node, or the next one takes its place",
    edits: [["tail = tail.next;", ""]],
  },
  "zero-is-the-end": {
    lesson: "A node can hold 0: test whether the node is there, not its value",
    edits: [["while (list1 && list2)", "while (list1?.val && list2?.val)"]],
  },
  "sorts-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
};
