import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import { oneRepeats } from "@shared/authoring/promises.ts";

const length = size(2, 100_001);

export const problem = defineProblem({
  id: "find-duplicate",
  title: "Find the Duplicate",
  entry: "findDuplicate",
  doc: "The one value that repeats among n + 1 numbers from 1 to n.",
  input: { nums: oneRepeats(list(int(1, length.minus(1)), length)) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
