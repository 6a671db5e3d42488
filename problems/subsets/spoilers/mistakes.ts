import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-empty-subset": {
    lesson: "The empty subset counts too",
    edits: [["result.push", "if (path.length > 0) result.push"]],
  },
  "bit-equals-one": {
    lesson: "mask & (1 << i) gives 0 or 2 to the power i: compare it with 0, not with 1",
    of: "spoilers/approaches/masks.ts",
    edits: [["!== 0", "=== 1"]],
  },
  "zero-is-dropped": {
    lesson: "0 is a number like any other, so it cannot stand for one that is left out",
    edits: [["[...path]", "path.filter((num) => num)"]],
  },
  "one-shared-array": {
    lesson: "Store a copy of what is chosen: the list itself goes on changing",
    edits: [["[...path]", "path"]],
  },
  "never-takes-back": {
    lesson: "After trying a number, take it out again before trying the next",
    edits: [["path.pop();", ""]],
  },
  "goes-on-from-start": {
    lesson: "Go on from just after the number that was chosen, or subsets come twice",
    edits: [["backtrack(i + 1)", "backtrack(start + 1)"]],
  },
};
