import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

/** Counts the triples of different values, and stops at the most that are allowed. */
function hasFewTriples(nums: number[]): boolean {
  const values = Int32Array.from(new Set(nums)).sort();
  let triples = 0;
  for (let first = 0; values[first] < 0 && triples < 50_000; first++) {
    for (let left = first + 1, right = values.length - 1; left < right;) {
      const sum = values[first] + values[left] + values[right];
      if (sum === 0) triples++;
      if (sum > 0) right--;
      else left++;
    }
  }
  return triples < 50_000;
}

export const problem = defineProblem({
  id: "three-sum",
  title: "Three Sum",
  entry: "threeSum",
  doc: "Each different triple of entries that adds up to 0, in any order.",
  input: { nums: list(int(-100_000, 100_000), [3, 3000]) },
  // 3,000 consecutive numbers have a million triples, which break the limits on memory and output.
  where: ({ nums }) => hasFewTriples(nums),
  promise: "fewer than 50,000 triples have three different values",
  repair: ({ nums }) => ({ nums: nums.slice(0, 500) }),
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
  time: { accepted: "O(n²)", steps: ({ nums }) => nums.length ** 2 },
});
