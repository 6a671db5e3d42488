import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "sells-before-buying": {
    lesson: "The highest price may come before the lowest, and you must buy first",
    edits: [["cheapest = prices[0]", "cheapest = prices.reduce((a, b) => Math.min(a, b))"]],
  },
  "buys-at-the-lowest": {
    lesson: "The lowest price of all may come too late to be of use",
    edits: [[
      "Math.min(cheapest, price);",
      "Math.min(cheapest, price); if (price === cheapest) best = 0;",
    ]],
  },
  "next-day-only": {
    lesson: "The sale may be any number of days after the purchase",
    edits: [["cheapest = Math.min(cheapest, price);", ""], [
      "price - cheapest);",
      "price - cheapest); cheapest = price;",
    ]],
  },
  "many-trades": {
    lesson: "There is one purchase and one sale, so separate rises do not add up",
    edits: [[
      "best = Math.max(best, price - cheapest);",
      "best += price - cheapest; cheapest = price;",
    ]],
  },
  "zero-means-unset": {
    lesson: "A price can be 0, so 0 cannot stand for no price yet",
    edits: [["Math.min(cheapest, price)", "Math.min(cheapest || price, price)"]],
  },
  "every-pair": {
    lesson: "Trying every pair of days costs n²: carry the lowest price so far",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
