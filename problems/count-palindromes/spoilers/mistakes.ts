import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "odd-lengths-only": {
    lesson: "A palindrome of even length has its centre between two letters",
    edits: [["+ expand(s, centre, centre + 1)", ""]],
  },
  "one-for-each-middle": {
    lesson: "Every step outwards is another palindrome, not only the last",
    edits: [["return steps;", "return Math.min(steps, 1);"]],
  },
  "goes-past-a-mismatch": {
    lesson: "Matching ends make a palindrome only if all between them is one: stop at a mismatch",
    edits: [[
      /while .*/,
      "for (let i = 0; i <= left; i++) if (s[left - i] === s[right + i]) steps++;",
    ]],
  },
  "misses-the-first-letter": {
    lesson: "A palindrome may reach index 0",
    edits: [["steps <= left", "steps < Math.max(1, left)"]],
  },
  "different-ones-only": {
    lesson: "The same letters in another place count again, so do not collect them in a set",
    edits: [["let count = 0;", "const seen = new Set<string>();"], [
      /count \+= .*/,
      "for (const right of [centre, centre + 1]) {\nfor (let i = expand(s, centre, right) - 1; i >= 0; i--) seen.add(s.slice(centre - i, right + i + 1));\n}",
    ], ["return count", "return seen.size"]],
  },
  "reverses-every-stretch": {
    lesson: "Testing each substring afresh costs n³: expand palindromes from their centres",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
