import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

/** A flight from each city to each later one that `priceOf` gives a price. */
function onward(
  n: number,
  priceOf: (distance: number, to: number) => number | undefined,
): number[][] {
  return table(n, n, (from, to) => {
    const price = to > from ? priceOf(to - from, to) : undefined;
    return price === undefined ? [] : [[from, to, price]];
  }).flat(2);
}

export const generator = generatorFor(problem, {
  families: {
    // Long flights cost more than the short ones that they skip, so the limit on stops matters.
    "dear-shortcuts": (random, size) => {
      const n = random.scaled(size, 4, 30), names = random.shuffled(times(n, (city) => city));
      const flights = onward(
        n,
        (distance) =>
          distance === 1 || random.chance(0.7 / distance)
            ? random.int(1, 3) * distance ** 2
            : undefined,
      );
      const renamed = flights.map(([from, to, price]) => [names[from], names[to], price]);
      return [n, random.shuffled(renamed), names[0], names[n - 1], random.int(0, n - 2)];
    },
  },
  extremes: {
    "dearest-chain": () => [
      100,
      onward(100, (distance) => distance === 1 ? 10_000 : undefined),
      0,
      99,
      98,
    ],
  },
  scale: { unit: "cities", sizes: [13, 25, 50, 100], cap: 100 },
  hard: {
    "dear-shortcuts": (
      _,
      n,
    ) => [n, onward(n, (distance) => distance ** 2).reverse(), 0, n - 1, n >> 1],
    "dear-last-flight": (
      random,
      n,
    ) => [n, onward(n, (_, to) => to === n - 1 ? 10_000 : random.int(1, 9)), 0, n - 1, n - 1],
    // Flights go both ways between odd and even cities, and none goes to the last.
    "no-trip": (random, n) => {
      const out = onward(n - 1, (distance) => distance % 2 === 1 ? random.int(1, 99) : undefined);
      return [n, out.flatMap(([a, b, price]) => [[a, b, price], [b, a, price]]), 0, n - 1, n - 1];
    },
  },
});
