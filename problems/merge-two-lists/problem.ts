import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";

const train = linkedList(int(-100, 100), [0, 50], { sorted: true });

export const problem = defineProblem({
  id: "merge-two-lists",
  title: "Merge Two Lists",
  entry: "mergeTwoLists",
  doc: "The head of one sorted list with all the nodes of two sorted lists.",
  input: { list1: train, list2: train },
  output: linkedList(int()),
  time: { accepted: "O(m + n)", steps: ({ list1, list2 }) => list1.length + list2.length },
});
