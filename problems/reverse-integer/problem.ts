import { defineProblem, int } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "reverse-integer",
  title: "Reverse an Integer",
  entry: "reverse",
  doc: "`x` with its digits reversed, or 0 if that does not fit in a signed 32-bit integer.",
  input: { x: int(-(2 ** 31), 2 ** 31 - 1) },
  output: int(),
  time: { accepted: "O(d)", steps: () => 1 },
});
