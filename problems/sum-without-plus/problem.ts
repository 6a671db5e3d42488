import { defineProblem, int } from "@shared/authoring/schema.ts";

const term = int(-1000, 1000);

export const problem = defineProblem({
  id: "sum-without-plus",
  title: "Sum Without Plus",
  entry: "getSum",
  doc: "The sum of `a` and `b`. Use neither + nor -.",
  input: { a: term, b: term },
  output: int(),
  time: { accepted: "O(1)", steps: () => 1 },
});
