import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-coins",
    title: "The fewest coins that make an amount, or -1",
    entry: "solve",
    input: { coins: list(int(1, 2 ** 31 - 1), [1, 12]), amount: int(0, 10_000) },
    output: int(),
  }),
  examples: [[[1, 3, 4], 6], [[4], 7]],
  right: [
    (coins: number[], amount: number) => {
      const best = Array(amount + 1).fill(Infinity).with(0, 0);
      for (const coin of coins) {
        for (let sum = coin; sum <= amount; sum++) {
          best[sum] = Math.min(best[sum], best[sum - coin] + 1);
        }
      }
      return best[amount] === Infinity ? -1 : best[amount];
    },
    (coins: number[], amount: number) => {
      const steps = new Map([[0, 0]]);
      for (const [sum, used] of steps) {
        for (const coin of coins) {
          if (sum + coin <= amount && !steps.has(sum + coin)) steps.set(sum + coin, used + 1);
        }
      }
      return steps.get(amount) ?? -1;
    },
  ],
  wrong: {
    "fewer coins overwrite a fuller fill": {
      solution: (coins: number[], amount: number) => {
        const filled = Array(amount + 1).fill(0), used = Array(amount + 1).fill(0);
        for (const coin of coins) {
          for (let room = coin; room <= amount; room++) {
            const sum = filled[room - coin] + coin, count = used[room - coin] + 1;
            if (
              sum > filled[room] || (count < used[room] && filled[room - coin] > 0) ||
              sum === room && count < used[room]
            ) [filled[room], used[room]] = [sum, count];
          }
        }
        return filled[amount] === amount ? used[amount] : -1;
      },
      witness: () => [[12, 10, 7, 5], 28],
    },
    "counts in bytes": {
      solution: (coins: number[], amount: number) => {
        const best = new Uint8Array(amount + 1).fill(255).with(0, 0);
        for (const coin of coins) {
          for (let sum = coin; sum <= amount; sum++) {
            best[sum] = Math.min(best[sum], best[sum - coin] + 1);
          }
        }
        return best[amount] === 255 ? -1 : best[amount];
      },
      witness: () => [[1], 300],
    },
    "searches with no memo": {
      solution: (coins: number[], amount: number) => {
        const values = [...new Set(coins)].sort((a, b) => b - a);
        let best = Infinity;
        const search = (i: number, left: number, used: number): void => {
          if (left === 0) best = Math.min(best, used);
          if (left === 0 || i === values.length) return;
          for (let k = Math.floor(left / values[i]); k >= 0 && used + k < best; k--) {
            search(i + 1, left - k * values[i], used + k);
          }
        };
        search(0, amount, 0);
        return best === Infinity ? -1 : best;
      },
      witness: () => [[2, 4, 6, 8, 10, 12, 14, 16], 9999],
    },
  },
};
