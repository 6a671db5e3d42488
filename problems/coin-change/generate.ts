import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // Most random coins are worth more than any amount.
    "coins-that-fit": (random, size) => {
      const amount = random.scaled(Math.min(1, 1.5 * size), 5, 10_000);
      const top = random.int(2, Math.ceil(amount / random.pick([1, 3, 10])) + 1);
      const least = random.pick([1, Math.ceil(0.9 * top)]);
      const coins = times(random.int(2, 12), () => random.int(least, top));
      if (random.chance(0.3)) coins[0] = 1;
      return problem.args({ coins: [...new Set(coins)], amount });
    },
    // Coins close together leave few ways to pay a large amount, and none is the greedy one.
    "close-coins": (random, size) => {
      const top = random.int(20, size < 0.35 ? 60 : 999),
        coins = times(3, (i) => top - i * random.int(1, 9));
      return problem.args({
        coins: [...new Set(coins)],
        amount: Math.min(10_000, top * random.int(6, 30) - random.int(0, top)),
      });
    },
    // With all twelve values and a small amount, the answer can depend on any one of them.
    "twelve-coins": (random) => {
      const least = random.int(1, 30);
      const coins = random.shuffled(times(40, (i) => least + i)).slice(0, 12);
      return problem.args({ coins, amount: random.int(10, 200) });
    },
  },
  hard: {
    "small-coins": (random, amount) =>
      problem.args({ coins: random.shuffled(times(12, (i) => i + 1)), amount }),
    "even-coins-odd-amount": (random, n) =>
      problem.args({ coins: random.shuffled(times(12, (i) => 2 * i + 2)), amount: (n - 1) | 1 }),
    "two-coins": (_, amount) => problem.args({ coins: [2, 3], amount }),
  },
  scale: { unit: "amount", sizes: [1250, 2500, 5000, 10_000], cap: 10_000 },
});
