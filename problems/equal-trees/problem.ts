import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";

const mobile = tree(int(-10_000, 10_000), [0, 100]);

export const problem = defineProblem({
  id: "equal-trees",
  title: "Equal Trees",
  entry: "isSameTree",
  doc: "Whether two trees have the same shape, and the same value in each place.",
  input: { p: mobile, q: mobile },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ p, q }) => p.length + q.length },
});
