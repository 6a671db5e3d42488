import { defineProblem, int, list, real, within } from "@shared/authoring/schema.ts";

const sorted = list(int(-1e6, 1e6), [0, 1000], { sorted: true });

export const problem = defineProblem({
  id: "median-of-two",
  title: "Median of Two Lists",
  entry: "findMedianSortedArrays",
  doc: "The median of all the numbers of two sorted lists. Take O(log(m + n)) time.",
  input: { nums1: sorted, nums2: sorted },
  output: within(1e-5, real(), "absolute"),
  promise: "at least one list is not empty",
  where: ({ nums1, nums2 }) => nums1.length + nums2.length > 0,
  time: { accepted: "O(log(m + n))", steps: () => 1 },
});
