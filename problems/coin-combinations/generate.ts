import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "small-coins": (random, size) => {
      const coins = random.shuffled(times(random.pick([6, 15, 40]), (i) => i + 1));
      return [random.scaled(size, 5, 400), coins.slice(0, random.int(2, 5))];
    },
  },
  extremes: {
    "answer-near-the-limit": () => [121, times(121, (i) => i + 1)],
    "largest-coins": () => [5000, times(300, (i) => 5000 - i)],
  },
  scale: { unit: "amount", sizes: [625, 1250, 2500, 5000], cap: 5000 },
  hard: {
    "three-coins": (_, n) => [n, [2, 1, 5]],
    // The even amounts have far too many ways for 64 bits.
    "even-coins-odd-amount": (_, n) => [(n - 1) | 1, times(Math.ceil(n / 100), (i) => 2 * i + 2)],
    "many-coins": (
      random,
      n,
    ) => [n, random.shuffled(times(Math.ceil(n * 3 / 50), (i) => Math.ceil(0.3 * n) + i))],
  },
});
