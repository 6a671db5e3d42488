import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-the-path-itself": {
    lesson: "The path goes on changing: put a copy of it in the result",
    edits: [["[...path]", "path"]],
  },
  "never-frees-a-number": {
    lesson: "On the way back, undo the whole choice: the number must be unused again",
    edits: [["used.delete(num);", ""]],
  },
  "keeps-unfinished-paths": {
    lesson: "A path is a permutation only when it has all the numbers",
    edits: [["path.length === nums.length", "path.length > 0"]],
  },
  "stops-at-a-used-number": {
    lesson: "Skip a number that is in use, and go on to the rest",
    edits: [["continue", "break"]],
  },
};
