import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reuses-a-parcel": {
    lesson: "Each number is used once: going up through the sums uses it again and again",
    edits: [["let sum = half; sum >= num; sum--", "let sum = num; sum <= half; sum++"]],
  },
  "rounds-the-half": {
    lesson: "An odd total has no equal halves, so do not round it down",
    edits: [["if (total % 2 === 1) return false;", ""], ["total / 2", "total >> 1"]],
  },
  "forgets-old-sums": {
    lesson: "A number may be left out, so a sum that was reachable stays reachable",
    edits: [[/if \(dp.*/, "dp[sum] = dp[sum - num];"]],
  },
  "heaviest-first": {
    lesson: "Taking the largest number that fits can spoil a split: try [5,4,4,3,2,2]",
    edits: [[
      /const dp[^]*dp\[half];/,
      `const sorted = nums.toSorted((a, b) => b - a);
      return sorted.reduce((room, num) => num <= room ? room - num : room, half) === 0;`,
    ]],
  },
  "keys-run-together": {
    lesson: "Without a separator, the memo keys for 2 and 12 and for 21 and 2 are the same",
    edits: [[
      /const dp[^]*dp\[half];/,
      `const seen = new Set<string>();
      function fills(i: number, room: number): boolean {
        if (room <= 0 || i === nums.length || seen.has("" + i + room)) return room === 0;
        seen.add("" + i + room);
        return fills(i + 1, room - nums[i]) || fills(i + 1, room);
      }
      return fills(0, half);`,
    ]],
  },
  "tries-every-split": {
    lesson: "There are 2 to the power 200 splits, but few sums: work each sum out once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if \(nums.length > 20\).*/, ""]],
  },
};
