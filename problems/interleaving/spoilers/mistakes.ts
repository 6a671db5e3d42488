import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "ignores-the-lengths": {
    lesson: "The mix must have exactly as many letters as the two strings together",
    edits: [[/if \(s1.length \+ s2.length.*/, ""]],
  },
  "always-takes-from-the-first": {
    lesson: "When both strings offer the letter, either may be the right one: try both",
    of: "spoilers/brute_force.ts",
    edits: [[
      "&& mixes(a.slice(1), b, rest.slice(1))) return true",
      ") return mixes(a.slice(1), b, rest.slice(1))",
    ]],
  },
  "forgets-an-earlier-mismatch": {
    lesson: "A prefix of one string alone fits only if all its letters match, not just the last",
    edits: [["fits[0] && s1", "s1"]],
  },
  "compares-only-the-letters": {
    lesson: "The right letters are not enough: those of each string must keep their order",
    edits: [[
      "return fits[s2.length]",
      "return [...s1 + s2].sort().join() === [...s3].sort().join()",
    ]],
  },
  "no-memo": {
    lesson: "Many choices use up the same two prefixes: work out each pair of positions once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
