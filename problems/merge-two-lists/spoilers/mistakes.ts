import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "drops-the-rest": {
    lesson: "When one train runs out, the rest of the other still has to be coupled on",
    edits: [["tail.next = list1 ?? list2;", "tail.next = null;"]],
  },
  "keeps-the-blank": {
    lesson: "The blank node is not part of the answer: return what follows it",
    edits: [["return blank.next", "return blank"]],
  },
  "tail-stays-put": {
    lesson: "Move the tail on after each wagon, or the next one takes its place",
    edits: [["tail = tail.next;", ""]],
  },
  "zero-is-the-end": {
    lesson: "A value of 0 is falsy, but its node is there: test the node, not its value",
    edits: [["while (list1 && list2)", "while (list1?.val && list2?.val)"]],
  },
  "sorts-as-text": {
    lesson: "sort() with no comparison orders numbers as text, so 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
};
