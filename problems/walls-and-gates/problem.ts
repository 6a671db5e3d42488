import { defineProblem, grid, inPlace, oneOf, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "walls-and-gates",
  title: "Walls and Gates",
  entry: "wallsAndGates",
  doc: "Sets each room (2147483647) to its distance from a gate (0), going round the walls (-1).",
  input: { rooms: grid(oneOf(0, -1, 2 ** 31 - 1), size(1, 250), size(1, 250)) },
  output: inPlace("rooms"),
  time: { accepted: "O(rows × columns)", steps: ({ rooms }) => rooms.length * rooms[0].length },
});
