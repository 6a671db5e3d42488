import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-flights": {
    lesson: "A trip with k stops has k + 1 flights",
    edits: [["stops <= k", "stops < k"]],
  },
  "reads-this-round": {
    lesson: "Read the prices of the round before, or one round can add several flights to a trip",
    edits: [["[...prices]", "prices"]],
  },
  "ignores-the-stops": {
    lesson: "The cheapest trip of all may have too many stops",
    edits: [["stops <= k", "stops < n"]],
  },
  "cheapest-arrival-only": {
    lesson: "A dearer way to a city may be the one to go on from, if it has fewer stops",
    edits: [[
      /for \(let stops[^]*\n {2}\}/,
      "const legs = prices.map(() => 0), left = new Set(prices.keys()); while (left.size > 0) { const city = [...left].reduce((a, b) => prices[b] < prices[a] ? b : a); left.delete(city); if (legs[city] > k) continue; for (const [from, to, price] of flights) if (from === city && prices[city] + price < prices[to]) [prices[to], legs[to]] = [prices[city] + price, legs[city] + 1]; }",
    ]],
  },
  "tries-every-trip": {
    lesson:
      "There are far too many trips to try: keep only the lowest price for each city and number of flights",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
