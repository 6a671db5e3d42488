import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  scale: { unit: "days", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: {
    random: (random, n) => [times(n, () => random.int(30, 100))],
    "warm-day-last": (random, n) => {
      const first = random.int(90, 99);
      return [times(n, (i) => i === n - 1 ? 100 : first - Math.floor(60 * i / n))];
    },
    "never-warmer": (random, n) => [new Array(n).fill(random.int(30, 99))],
  },
});
