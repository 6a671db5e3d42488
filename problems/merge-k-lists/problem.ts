import { sumOf } from "@shared/authoring/promises.ts";
import { defineProblem, int, linkedList, list } from "@shared/authoring/schema.ts";

const train = linkedList(int(-10_000, 10_000), [0, 500], { sorted: true });

export const problem = defineProblem({
  id: "merge-k-lists",
  title: "Merge Many Lists",
  entry: "mergeKLists",
  doc: "The head of one sorted list with all the nodes of these sorted lists.",
  input: { lists: list(train, [0, 10_000]) },
  where: ({ lists }) => sumOf(lists.map(({ length }) => length)) <= 10_000,
  promise: "there are at most 10,000 nodes in all",
  repair: ({ lists }) => ({ lists: lists.map((one) => one.slice(0, 10_000 / lists.length)) }),
  output: linkedList(int()),
  time: { accepted: "O(n log k)", steps: ({ lists }) => lists.length + lists.flat().length },
});
