import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "longest-word-first": {
    lesson: "The longest word that fits may leave a rest that cannot be split",
    edits: [[
      "of wordDict",
      "of wordDict.filter((one) => s.startsWith(one, start)).sort((a, b) => a.length - b.length).slice(-1)",
    ]],
  },
  "shortest-word-first": {
    lesson: "The first cut that gives a word may lead nowhere: keep the longer words open too",
    edits: [[
      "of wordDict",
      "of wordDict.filter((one) => s.startsWith(one, start)).sort((a, b) => a.length - b.length).slice(0, 1)",
    ]],
  },
  "rubs-words-out": {
    lesson: "Taking a word out of the middle joins letters that were never side by side",
    edits: [[
      "dp[s.length]",
      'wordDict.reduce((rest, word) => rest.replaceAll(word, ""), s) === ""',
    ]],
  },
  "starts-anywhere": {
    lesson: "A word counts only if all that comes before it can be split too",
    edits: [["if (!dp[start]) continue;", ""]],
  },
  "no-memory": {
    lesson: "Many ways of cutting leave the same rest: remember the rests that fail",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
