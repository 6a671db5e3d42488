import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-cooldown": {
    lesson: "A purchase must not follow yesterday's sale: use the balance from before it",
    edits: [["free - price", "Math.max(free, sold) - price"]],
  },
  "starts-with-a-share": {
    lesson: "You cannot hold a share before you have paid for it",
    edits: [["-Infinity", "0"]],
  },
  "never-sells-on-the-last-day": {
    lesson: "The best plan may end with a sale on the last day",
    edits: [["return Math.max(free, sold)", "return free"]],
  },
  "rests-only-one-day": {
    lesson: "You may wait for as long as you like before you buy again",
    edits: [["free = Math.max(free, sold)", "free = Math.max(0, sold)"]],
  },
  "tries-every-pair-of-days": {
    lesson: "Trying every day to sell on is quadratic: keep the best balance while holding a share",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
