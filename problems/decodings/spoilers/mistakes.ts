import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "zero-is-a-letter": {
    lesson: "A 0 alone is no letter: it can only end 10 or 20",
    edits: [['s[i - 1] === "0" ? 0 : dp[i - 1]', "dp[i - 1]"]],
  },
  "zero-in-front": {
    lesson: '"05" converts to 5, but a pair must be from 10 to 26',
    edits: [["pair >= 10", "i > 1 && pair >= 1"]],
  },
  "digits-apart": {
    lesson: "The second digit stops at 6 only after a 2: 17, 18 and 19 are letters",
    edits: [["pair <= 26", "pair <= 26 && pair % 10 <= 6"]],
  },
  "forgets-z": {
    lesson: "26 is a letter too",
    edits: [["pair <= 26", "pair < 26"]],
  },
  "adds-one": {
    lesson: "A pair adds all the readings of what comes before it, not just one",
    edits: [["+= dp[i - 2]", "+= 1"]],
  },
  "no-memory": {
    lesson:
      "The rest of the string has the same readings however you got there: count them once, even if 0",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
