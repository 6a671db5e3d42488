import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "assumes-p-is-lower": {
    lesson: "Either of p and q may have the lower number",
    edits: [["Math.min(p!.val, q!.val)", "p!.val"], ["Math.max(p!.val, q!.val)", "q!.val"], [
      "while (house.val < low || house.val > high)",
      "while (house && (house.val < low || house.val > high))",
    ]],
  },
  "walks-past-a-home": {
    lesson: "If a house is the home of one friend, they part there",
    edits: [[
      "while (house.val < low || house.val > high)",
      "while (house && (house.val <= low || house.val >= high))",
    ], ["house.val < low ?", "house.val <= low ?"]],
  },
  "one-step-only": {
    lesson: "They may stay together for many houses: go on until they part",
    edits: [["while (", "if ("]],
  },
  "new-node": {
    lesson: "Return the node of the tree itself, not a new one with its number",
    edits: [["return house;", "return { val: house.val, left: null, right: null };"]],
  },
  "product-overflows": {
    lesson: "The product of two differences can pass 32 bits: compare the numbers instead",
    edits: [[
      "house.val < low || house.val > high",
      "Math.imul(house.val - low, house.val - high) > 0",
    ]],
  },
};
