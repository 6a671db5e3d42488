import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-orders": {
    lesson: "With the amounts in the outer loop, 1 + 2 and 2 + 1 both count: put the coins outside",
    edits: [["for (const coin of coins)", "for (let sum = 1; sum <= amount; sum++)"], [
      "for (let sum = coin; sum <= amount; sum++)",
      "for (const coin of coins) if (coin <= sum)",
    ]],
  },
  "uses-each-coin-once": {
    lesson:
      "Going down through the amounts uses a value only once: go up, so that it can be used again",
    edits: [["let sum = coin; sum <= amount; sum++", "let sum = amount; sum >= coin; sum--"]],
  },
  "no-way-to-pay-nothing": {
    lesson: "An amount of 0 is paid in one way, with no coins",
    edits: [["return ways[amount]", "return amount && ways[amount]"]],
  },
  "overwrites-the-count": {
    lesson: "Add the ways that use this coin to those that do not",
    edits: [["+= ways", "= ways"]],
  },
  "no-memo": {
    lesson: "Many choices leave the same amount and the same values: count their ways once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
  "tries-every-number-of-coins": {
    lesson:
      "There is no need to try every number of coins: the ways for one coin less already include them",
    verdict: "too-slow",
    edits: [[
      /for \(let sum = coin.*/,
      "for (let sum = amount; sum > 0; sum--) for (let paid = coin; paid <= sum; paid += coin) ways[sum] += ways[sum - paid];",
    ]],
  },
};
