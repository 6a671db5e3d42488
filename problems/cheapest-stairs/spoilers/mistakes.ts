import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "ends-on-the-last-step": {
    lesson: "The top is past the last step, and can be reached from either of the last two",
    edits: [["return Math.min(twoBelow, oneBelow)", "return oneBelow"]],
  },
  "always-starts-on-step-0": {
    lesson: "You may start on step 1, and not pay for step 0",
    edits: [["oneBelow = 0", "oneBelow = cost[0]"], ["twoBelow = 0", "twoBelow = Infinity"], [
      "of cost)",
      "of cost.slice(1))",
    ]],
  },
  "overwrites-too-early": {
    lesson: "Work out the new cost before you overwrite either of the old two",
    edits: [["Math.min(twoBelow, oneBelow)]", "oneBelow]"]],
  },
  "takes-the-cheaper-step": {
    lesson:
      "The cheaper of the next two steps may lead to dearer ones: compare whole ways, not single steps",
    edits: [[
      /for \(const price[^]*\n\}/,
      "for (let i = -1; i + 2 < cost.length;) { i += cost[i + 1] < cost[i + 2] ? 1 : 2; oneBelow += cost[i]; } return oneBelow + twoBelow; }",
    ]],
  },
  "no-memo": {
    lesson: "Many ways pass the same step: work out its cost once, and keep it",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
