import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen } from "@shared/authoring/witness_parts.ts";

/** The day to buy, and the day to sell. */
export const witness: Witness<[prices: number[]], number[]> = {
  find(prices) {
    let cheapest = 0, best = [0, 0];
    for (const [day, price] of prices.entries()) {
      if (price < prices[cheapest]) cheapest = day;
      if (price - prices[cheapest] > prices[best[1]] - prices[best[0]]) best = [cheapest, day];
    }
    return best[1] > 0 ? best : undefined;
  },
  hasNone: (answer) => answer === 0,
  proves([buy, sell], prices) {
    ensure(buy < sell, "buying comes first");
    return prices[sell] - prices[buy];
  },
  show: ([buy, sell], prices) =>
    chosen(
      `buy at ${prices[buy]} on day ${buy}, sell at ${prices[sell]} on day ${sell}`,
      "prices",
      prices,
      [buy, sell],
    ),
};
