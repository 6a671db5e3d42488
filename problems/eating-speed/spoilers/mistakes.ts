import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "average-speed": {
    lesson:
      "The rest of an hour is lost when a pile runs out, so the total over the hours is too low",
    edits: [["Math.ceil(pile / speed)", "pile / speed"]],
  },
  "always-an-hour-more": {
    lesson: "Rounding down and adding 1 is an hour too many when the speed divides the pile",
    edits: [["Math.ceil(pile / speed)", "Math.floor(pile / speed) + 1"]],
  },
  "starts-at-the-smallest-pile": {
    lesson: "With time to spare, the answer can be below the smallest pile",
    edits: [["low = 1", "low = Math.min(...piles)"]],
  },
  "stops-at-an-exact-fit": {
    lesson: "Several speeds can take exactly h hours, and only the lowest is the answer",
    edits: [["if (hoursAt", "if (hoursAt(speed, piles) === h) return speed;\nif (hoursAt"]],
  },
  "total-in-32-bits": {
    lesson: "The piles can add up to 10¹³, which does not fit in 32 bits",
    edits: [["Math.max(...piles)", "piles.reduce((total, pile) => (total + pile) | 0)"]],
  },
  "one-speed-at-a-time": {
    lesson: "The answer can be near 10⁹: halve the range of speeds, rather than step through it",
    verdict: "time-limit",
    edits: [["Math.floor((low + high) / 2)", "low"]],
  },
};
