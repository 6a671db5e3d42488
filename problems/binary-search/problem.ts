import { defineProblem, int, list } from "@shared/authoring/schema.ts";

const value = int(-9999, 9999);

export const problem = defineProblem({
  id: "binary-search",
  title: "Binary Search",
  entry: "search",
  doc: "The index of `target` in a rising list, or -1. Take O(log n) time.",
  input: { nums: list(value, [1, 10_000], { sorted: true, distinct: true }), target: value },
  output: int(),
  time: { accepted: "O(log n)", steps: () => 1 },
});
