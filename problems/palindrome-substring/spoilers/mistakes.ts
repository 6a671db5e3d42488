import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "odd-lengths-only": {
    lesson: "A palindrome of even length has its centre between two characters",
    edits: [[", expand(s, centre, centre + 1)", ""]],
  },
  "keeps-the-mismatch": {
    lesson: "The loop stops one step too far on each side, so leave those two characters out",
    edits: [["s.slice(left + 1, right)", "s.slice(left + 1, right + 1)"]],
  },
  "even-or-odd": {
    lesson: "Two equal characters may also be part of an odd palindrome's centre: try both centres",
    edits: [[
      "[expand(s, centre, centre), expand(s, centre, centre + 1)]",
      "[expand(s, centre, s[centre] === s[centre + 1] ? centre + 1 : centre)]",
    ]],
  },
  "one-bead-is-none": {
    lesson: "A single character is a palindrome, so the answer is never empty",
    edits: [["found.length > longest.length", "found.length > Math.max(1, longest.length)"]],
  },
  "shared-with-the-reverse": {
    lesson: "A substring that is also in the reversed string may come from another place in it",
    edits: [[
      "return longest;",
      'const back = [...s].reverse().join("");\nfor (let at = 0; at < s.length; at++) {\nwhile (at + longest.length < s.length && back.includes(s.substr(at, longest.length + 1))) longest = s.substr(at, longest.length + 1);\n}\nreturn longest;',
    ]],
  },
  "reverses-every-piece": {
    lesson: "Testing each substring afresh costs n³: expand palindromes from their centres",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
