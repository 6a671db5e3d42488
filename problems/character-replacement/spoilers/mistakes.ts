import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-the-first-colour": {
    lesson: "The letter to keep is the commonest in the window, which need not be its first",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, "if (s.length > 2000) return NaN;"], [
      "s[end] === colour",
      "s[end] === s[start]",
    ]],
  },
  "never-uncounts": {
    lesson: "A letter that leaves the window must leave the counts too",
    edits: [["counts.set(s[left], counts.get(s[left])! - 1);", ""]],
  },
  "newest-colour-only": {
    lesson: "Go by the commonest letter in the window, not by the one that has just come in",
    edits: [["Math.max(maxCount, count)", "count"]],
  },
  "one-change-short": {
    lesson: "Exactly k changes are allowed too",
    edits: [["> maxCount + k", ">= maxCount + k"]],
  },
  "longer-than-the-street": {
    lesson: "Changes that are left over cannot make the answer longer than the string",
    edits: [["return s.length - left", "return maxCount + k"]],
  },
  "every-start": {
    lesson: "Extending from every start costs n²: slide one window along",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
