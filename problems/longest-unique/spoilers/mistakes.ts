import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "start-moves-back": {
    lesson: "The earlier copy may be left of the window already: never move the start back",
    edits: [["Math.max(left, earlier + 1)", "earlier + 1"]],
  },
  "starts-afresh": {
    lesson: "After a repeat, keep what follows the earlier copy",
    edits: [["left = Math.max(left, earlier + 1)", "left = earlier >= left ? right : left"]],
  },
  "index-zero-is-falsy": {
    lesson: "A character last seen at index 0 has been seen: 0 cannot stand for never",
    edits: [["earlier !== undefined", "earlier"]],
  },
  "remembers-the-first": {
    lesson: "Note where a character was last seen each time that it comes",
    edits: [["lastSeen.set(s[right], right);", "else lastSeen.set(s[right], right);"]],
  },
  "counts-different-characters": {
    lesson: "A substring is contiguous: you cannot leave characters out of its middle",
    edits: [["return longest", "return lastSeen.size"]],
  },
  "every-stretch": {
    lesson: "Testing every substring is too slow: slide one window along",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
