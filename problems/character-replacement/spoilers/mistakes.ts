import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-the-first-colour": {
    lesson: "The colour to keep is the commonest in the window, which need not be its first",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, "if (s.length > 2000) return NaN;"], [
      "s[end] === colour",
      "s[end] === s[start]",
    ]],
  },
  "never-uncounts": {
    lesson: "A house that leaves the window must leave the counts too",
    edits: [["counts.set(s[start], counts.get(s[start])! - 1);", ""]],
  },
  "newest-colour-only": {
    lesson: "Go by the commonest colour in the window, not by the one that has just come in",
    edits: [["Math.max(most, count)", "count"]],
  },
  "one-change-short": {
    lesson: "Exactly k changes are allowed too",
    edits: [["> most + k", ">= most + k"]],
  },
  "longer-than-the-street": {
    lesson: "Paint that is left over adds no houses",
    edits: [["return s.length - start", "return most + k"]],
  },
  "every-start": {
    lesson: "Painting on from every start costs n²: slide one window along",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
