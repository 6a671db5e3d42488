import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "largest-coin-first": {
    lesson: "The largest coin that fits may leave a rest that is dear, or cannot be paid",
    edits: [["coin <= sum", "coin === Math.max(...coins.filter((other) => other <= sum))"]],
  },
  "assumes-sorted": {
    lesson: "The coins come in any order, so one that is too large does not end the loop",
    edits: [["if (coin <= sum)", "if (coin > sum) break;\n"]],
  },
  "builds-on-minus-one": {
    lesson: "If -1 marks a sum that cannot be paid, do not add a coin to it as if it were a count",
    edits: [[
      "dp[sum - coin] + 1",
      "dp[sum - coin] === Infinity ? 0 : dp[sum - coin] + 1",
    ]],
  },
  "infinity-too-small": {
    lesson: "An answer can be 10,000 coins, so the mark for no way must be larger",
    edits: [["] = Infinity", "] = 10_000"], ["=== Infinity", "=== 10_000"]],
  },
  "nothing-cannot-be-paid": {
    lesson: "An amount of 0 takes 0 coins, which is not a failure",
    edits: [["=== Infinity", "=== Infinity || !dp[amount]"]],
  },
  "no-memory": {
    lesson: "Many handfuls leave the same rest: work out each sum once, those that fail too",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
