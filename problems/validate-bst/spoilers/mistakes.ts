import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "children-only": {
    lesson: "A node must fit all its ancestors, not only its parent",
    edits: [["node.left, low,", "node.left, -Infinity,"], [
      "node.val, high)",
      "node.val, Infinity)",
    ]],
  },
  "equal-is-fine": {
    lesson: "Equal numbers are not allowed, on either side",
    edits: [["node.val <= low || node.val >= high", "node.val < low || node.val > high"]],
  },
  "bounds-of-32-bits": {
    lesson: "A node may hold the lowest or highest 32-bit number, so start with wider bounds",
    edits: [["-Infinity, Infinity", "-(2 ** 31), 2 ** 31 - 1"]],
  },
  "zero-is-no-bound": {
    lesson: "A bound can be 0, so 0 cannot stand for no bound",
    edits: [[
      "node.val <= low || node.val >= high",
      "low && node.val <= low || high && node.val >= high",
    ]],
  },
  "min-value-is-positive": {
    lesson:
      "The first lower bound must be below every value: the smallest float is a positive number",
    edits: [["-Infinity", "Number.MIN_VALUE"]],
  },
};
