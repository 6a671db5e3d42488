import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const count = size(1, 10_000);

export const problem = defineProblem({
  id: "eating-speed",
  title: "Eating Speed",
  entry: "minEatingSpeed",
  doc: "The lowest whole speed that clears the piles in `h` hours, at one pile an hour at most.",
  input: { piles: list(int(1, 1e9), count), h: int(count, 1e9) },
  output: int(),
  time: { accepted: "O(n log m)", steps: ({ piles }) => piles.length },
});
