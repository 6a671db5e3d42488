import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "burst-balloons",
  title: "Burst Balloons",
  entry: "maxCoins",
  doc: "The most that bursting every balloon earns, if each pays its number times its neighbours'.",
  input: { nums: list(int(0, 100), [1, 300]) },
  output: int(),
  time: { accepted: "O(n³)", steps: ({ nums }) => nums.length ** 3 },
});
