import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "travel-passes",
    title: "The cheapest passes of 1, 7 and 30 days for some travel days",
    entry: "solve",
    input: {
      days: list(int(1, 365), [1, 365], { sorted: true, distinct: true }),
      prices: list(int(1, 1000), 3),
    },
    output: int(),
  }),
  examples: [[[1, 3, 5, 7, 20], [2, 7, 15]], [[2, 3, 4, 5, 6, 12, 13, 14, 15, 25, 40], [3, 8, 16]]],
  right: [(days: number[], prices: number[]) => {
    const best = [0], away = new Set(days);
    for (let day = 1; day <= 365; day++) {
      const costs = [1, 7, 30].map((span, i) => best[Math.max(0, day - span)] + prices[i]);
      best.push(away.has(day) ? Math.min(...costs) : best[day - 1]);
    }
    return best.at(-1);
  }, (days: number[], prices: number[]) => {
    const n = days.length, best = Array(n + 1).fill(0);
    for (let i = n - 1; i >= 0; i--) {
      best[i] = Math.min(...[1, 7, 30].map((span, kind) => {
        let j = i;
        while (j < n && days[j] < days[i] + span) j++;
        return prices[kind] + best[j];
      }));
    }
    return best[0];
  }],
  wrong: {
    "lets a pass last a day too long": {
      solution: (days: number[], prices: number[]) => {
        const n = days.length, best = Array(n + 1).fill(0);
        for (let i = n - 1; i >= 0; i--) {
          best[i] = Math.min(...[1, 7, 30].map((span, kind) => {
            let j = i;
            while (j < n && days[j] <= days[i] + span - (kind ? 0 : 1)) j++;
            return prices[kind] + best[j];
          }));
        }
        return best[0];
      },
      witness: () => [[1, 8], [5, 6, 50]],
    },
    "sly: buys a day pass for the last day": {
      solution: (days: number[], prices: number[]) => {
        const n = days.length, best = Array(n + 1).fill(0);
        best[n - 1] = prices[0];
        for (let i = n - 2; i >= 0; i--) {
          best[i] = Math.min(...[1, 7, 30].map((span, kind) => {
            let j = i;
            while (j < n && days[j] < days[i] + span) j++;
            return prices[kind] + best[j];
          }));
        }
        return best[0];
      },
      witness: () => [[1, 100], [7, 2, 15]],
    },
    "sly: stops a day before the year ends": {
      solution: (days: number[], prices: number[]) => {
        const best = [0], away = new Set(days);
        for (let day = 1; day < 365; day++) {
          const costs = [1, 7, 30].map((span, i) => best[Math.max(0, day - span)] + prices[i]);
          best.push(away.has(day) ? Math.min(...costs) : best[day - 1]);
        }
        return best.at(-1);
      },
      witness: () => [[1, 365], [2, 7, 15]],
    },
  },
};
