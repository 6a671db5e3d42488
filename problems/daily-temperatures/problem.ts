import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "daily-temperatures",
  title: "Daily Temperatures",
  entry: "dailyTemperatures",
  doc: "For each day, how many days it is until a warmer one, or 0 if none comes.",
  input: { temperatures: list(int(30, 100), [1, 100_000]) },
  output: list(int()),
  time: { accepted: "O(n)", steps: ({ temperatures }) => temperatures.length },
});
