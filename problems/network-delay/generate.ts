import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

type Args = [times: number[][], n: number, k: number];

/** A link for each pair of nodes, counted from 0, that `timeOf` gives a time. */
function network(n: number, timeOf: (from: number, to: number) => number | undefined): number[][] {
  return table(n, n, (from, to) => {
    const time = from === to ? undefined : timeOf(from, to);
    return time === undefined ? [] : [[from + 1, to + 1, time]];
  }).flat(2);
}

export const generator = generatorFor(problem, {
  families: {
    // Long links cost more than the short ones that they skip, so quick ways have many links.
    "all-reached": (random, size): Args => {
      const n = random.scaled(size, 3, 30), names = random.shuffled(times(n, (i) => i + 1));
      const links = network(n, (from, to) => {
        if (to !== from + 1 && !random.chance(2 / n)) return undefined;
        return random.int(0, Math.min(100, 9 * (to - from) ** 2));
      });
      return [
        random.shuffled(links.map(([a, b, time]) => [names[a - 1], names[b - 1], time])),
        n,
        names[0],
      ];
    },
  },
  scale: { unit: "nodes", sizes: [13, 25, 50, 100], cap: 100 },
  hard: {
    dense: (
      random,
      n,
    ) => [random.shuffled(network(n, () => random.int(1, 100))).slice(0, 6000), n, n],
    "equal-times": (
      _,
      n,
    ) => [network(n, (from, to) => to > from ? Math.ceil((to - from) / 2) : undefined), n, 1],
    "longest-links-first": (_, n) => [
      network(n, (from, to) => to > from ? Math.min(100, 2 * (to - from) - 1) : undefined)
        .reverse(),
      n,
      1,
    ],
    "backward-chain": (_, n) => [network(n, (from, to) => to === from - 1 ? 100 : undefined), n, n],
  },
});
