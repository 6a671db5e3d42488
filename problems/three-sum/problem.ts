import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "three-sum",
  title: "Three Sum",
  entry: "threeSum",
  doc: "Each different triple of entries that adds up to 0, in any order.",
  input: { nums: list(int(-100_000, 100_000), [3, 3000]) },
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
});
