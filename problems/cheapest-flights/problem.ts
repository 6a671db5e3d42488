import { calc, defineProblem, int, list, size, tuple } from "@shared/authoring/schema.ts";
import { comparing, distinctIn } from "@shared/authoring/promises.ts";

const n = size(2, 100), city = int(0, n.minus(1));
const flight = comparing(tuple(city, city, int(1, 10_000)), 0, "!=", 1);
const flights = list(flight, [0, calc([n], (count) => count * (count - 1) / 2)]);

export const problem = defineProblem({
  id: "cheapest-flights",
  title: "Cheapest Flights",
  entry: "findCheapestPrice",
  doc: "The lowest price from `src` to `dst` with at most `k` stops between them, or -1.",
  input: { n, flights: distinctIn(flights, [0, 1]), src: city, dst: city, k: int(0, n.minus(1)) },
  output: int(),
  promise: "src and dst differ",
  where: ({ src, dst }) => src !== dst,
  repair: (input) => ({ ...input, dst: (input.src + 1) % input.n }),
  time: {
    accepted: "O(k × (n + E))",
    steps: ({ n, flights, k }) => (k + 1) * (n + flights.length),
  },
});
