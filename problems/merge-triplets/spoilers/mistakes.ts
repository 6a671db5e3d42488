import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "merges-everything": {
    lesson: "A triplet with a number above the target's spoils every merge: leave it out",
    edits: [[/if \(triplet.some.*/, ""]],
  },
  "skips-only-if-all-are-larger": {
    lesson: "One number above the target's is enough to rule a triplet out",
    edits: [["triplet.some", "triplet.every"]],
  },
  "accepts-any-match": {
    lesson: "A matching number is of no use if its triplet is too large at another place",
    edits: [[
      /return merged.*/,
      "return target.every((value, i) => triplets.some((triplet) => triplet[i] === value));",
    ]],
  },
  "stops-at-a-large-triplet": {
    lesson: "Skip a triplet that is too large, and go on with the rest",
    edits: [["continue", "break"]],
  },
  "merges-only-two": {
    lesson: "The three numbers may come from three different triplets",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"], ["triplets.some((c)", "[a].some((c)"]],
  },
  "tries-every-three": {
    lesson: "There is no need to choose: merge every triplet that is nowhere above the target",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
