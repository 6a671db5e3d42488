import { calc, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const target = size(1, 1_000_000), cars = size(1, calc([target], (end) => Math.min(end, 100_000)));

export const problem = defineProblem({
  id: "car-fleet",
  title: "Car Fleet",
  entry: "carFleet",
  doc: "How many fleets reach `target`, if a car that catches up with another stays with it.",
  input: {
    target,
    position: list(int(0, target.minus(1)), cars, { distinct: true }),
    speed: list(int(1, 1_000_000), cars),
  },
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ position }) => position.length },
});
