import { defineProblem, grid, int, list, size } from "@shared/authoring/schema.ts";

const rows = size(1, 50), cols = size(1, 50), colour = int(0, 65_535);

export const problem = defineProblem({
  id: "flood-fill",
  title: "Flood Fill",
  entry: "floodFill",
  doc: "The image after the patch of one colour around row `sr`, column `sc` is painted `color`.",
  input: {
    image: grid(colour, rows, cols),
    sr: int(0, rows.minus(1)),
    sc: int(0, cols.minus(1)),
    color: colour,
  },
  output: list(list(int())),
  time: { accepted: "O(rows × columns)", steps: ({ image }) => image.length * image[0].length },
});
