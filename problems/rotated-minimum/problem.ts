import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import { rotated } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "rotated-minimum",
  title: "Rotated Minimum",
  entry: "findMin",
  doc: "The least number of a rising list that has been rotated. Take O(log n) time.",
  input: { nums: rotated(list(int(-5000, 5000), [1, 5000], { sorted: true, distinct: true })) },
  output: int(),
  time: { accepted: "O(log n)", steps: () => 1 },
});
