import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "empty-is-free": {
    lesson: "Between a word and the empty word lies one edit for each letter, not 0",
    edits: [["[0] = i", "[0] = 0"], ["[j] = j", "[j] = 0"]],
  },
  "never-replaces": {
    lesson: "Replacing a letter is one edit, not a removal and an addition",
    edits: [["? 0 : 1", "? 0 : 2"]],
  },
  "letters-off-by-one": {
    lesson: "The last of the first i letters is at index i - 1",
    edits: [["word1[i - 1] === word2[j - 1]", "word1[i] === word2[j]"]],
  },
  "match-frees-every-edit": {
    lesson: "Equal letters are free only as a pair: to add or remove one still costs 1",
    edits: [["Math.min(remove, insert, pair)", "Math.min(remove - same, insert - same, pair)"], [
      "const remove",
      "const same = word1[i - 1] === word2[j - 1] ? 1 : 0;\nconst remove",
    ]],
  },
  "no-table": {
    lesson: "The same two prefixes come up again and again: work each pair out once",
    verdict: "time-limit",
    edits: [[
      /const dp[^]*return dp.*/,
      `function edits(i: number, j: number): number {
        if (i === 0 || j === 0) return i + j;
        if (word1[i - 1] === word2[j - 1]) return edits(i - 1, j - 1);
        return 1 + Math.min(edits(i - 1, j), edits(i, j - 1), edits(i - 1, j - 1));
      }
      return edits(m, n);`,
    ]],
  },
};
