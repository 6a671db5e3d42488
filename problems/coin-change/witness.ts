import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { total } from "@shared/authoring/witness_parts.ts";

/** The coins. */
export const witness: Witness<[coins: number[], amount: number], number[]> = {
  find(coins, amount) {
    // Breadth first, so each sum is first reached with the fewest coins.
    const lastCoin = new Map([[0, 0]]), used = [];
    for (const sum of lastCoin.keys()) {
      for (const coin of coins) {
        if (sum + coin <= amount && !lastCoin.has(sum + coin)) lastCoin.set(sum + coin, coin);
      }
    }
    if (!lastCoin.has(amount)) return undefined;
    for (let sum = amount; sum > 0; sum -= lastCoin.get(sum)!) used.push(lastCoin.get(sum)!);
    return used.sort((a, b) => b - a);
  },
  hasNone: (answer) => answer === -1,
  proves(used, coins, amount) {
    ensure(
      used.every((coin) => coins.includes(coin)) && total(used) === amount,
      "the coins add up",
    );
    return used.length;
  },
  show(used, _, amount) {
    const kinds = [...Map.groupBy(used, (coin) => coin)].map(([coin, all]) =>
      `${all.length} × ${coin}`
    );
    return {
      says: amount === 0
        ? "no coin is needed"
        : `${(used.length > 12 ? kinds : used).join(" + ")} = ${amount}`,
    };
  },
};
