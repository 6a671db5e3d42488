import { defineProblem, grid, int, oneOf, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "islands",
  title: "Islands",
  entry: "numIslands",
  doc: 'How many separate pieces of land ("1") there are. Squares join at sides, not at corners.',
  input: { grid: grid(oneOf("0", "1"), size(1, 300), size(1, 300)) },
  output: int(),
  time: { accepted: "O(rows × columns)", steps: ({ grid }) => grid.length * grid[0].length },
});
