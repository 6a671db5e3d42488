import { defineProblem, inPlace, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "sort-colours",
  title: "Sort Colours",
  entry: "sortColors",
  doc: "Sorts the zeros, ones and twos of `nums` in place.",
  input: { nums: list(int(0, 2), [1, 300]) },
  output: inPlace("nums"),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
