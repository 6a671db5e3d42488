import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "children-only": {
    lesson: "A box must fit every box above it, not only its parent",
    edits: [["box.left, low,", "box.left, low: -Infinity,"], [
      "box.val, high })",
      "box.val, high: Infinity })",
    ]],
  },
  "equal-is-fine": {
    lesson: "Equal numbers are not allowed, on either side",
    edits: [["box.val <= low || box.val >= high", "box.val < low || box.val > high"]],
  },
  "bounds-of-32-bits": {
    lesson: "A box may hold the lowest or highest 32-bit number, so start with wider bounds",
    edits: [["low: -Infinity, high: Infinity", "low: -(2 ** 31), high: 2 ** 31 - 1"]],
  },
  "zero-is-no-bound": {
    lesson: "A bound of 0 is falsy, but it is a bound",
    edits: [[
      "box.val <= low || box.val >= high",
      "low && box.val <= low || high && box.val >= high",
    ]],
  },
  "min-value-is-positive": {
    lesson: "Number.MIN_VALUE is the smallest positive number: use -Infinity",
    edits: [["low: -Infinity", "low: Number.MIN_VALUE"]],
  },
};
