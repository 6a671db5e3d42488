import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "odd-lengths-only": {
    lesson: "A palindrome of even length has its middle between two beads",
    edits: [[", grown(s, middle, middle + 1)", ""]],
  },
  "keeps-the-mismatch": {
    lesson: "The loop stops one step too far on each side, so leave those two beads out",
    edits: [["s.slice(left + 1, right)", "s.slice(left + 1, right + 1)"]],
  },
  "even-or-odd": {
    lesson: "Two equal beads may also begin the middle of an odd palindrome: try both middles",
    edits: [[
      "[grown(s, middle, middle), grown(s, middle, middle + 1)]",
      "[grown(s, middle, s[middle] === s[middle + 1] ? middle + 1 : middle)]",
    ]],
  },
  "one-bead-is-none": {
    lesson: "A single bead is a palindrome, so the answer is never empty",
    edits: [["piece.length > longest.length", "piece.length > Math.max(1, longest.length)"]],
  },
  "shared-with-the-reverse": {
    lesson: "A piece that is also in the reversed string may come from another place in it",
    edits: [[
      "return longest;",
      'const back = [...s].reverse().join("");\nfor (let at = 0; at < s.length; at++) {\nwhile (at + longest.length < s.length && back.includes(s.substr(at, longest.length + 1))) longest = s.substr(at, longest.length + 1);\n}\nreturn longest;',
    ]],
  },
  "reverses-every-piece": {
    lesson:
      "Testing each piece afresh is cubic: a palindrome is a shorter one with a bead at each end",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
