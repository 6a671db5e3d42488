import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "one-minimum": {
    lesson: "When the smallest number is popped, the one before it must come back",
    edits: [[
      "this.#stack.pop();",
      "const { smallest } = this.#stack.pop()!; if (this.#stack.length > 0) this.#stack.at(-1)!.smallest = smallest;",
    ]],
  },
  "forgets-a-repeat": {
    lesson: "The smallest number may be in the stack twice, and one pop removes only one copy",
    edits: [[
      "this.#stack.pop();",
      "const { val, smallest } = this.#stack.pop()!; if (val === smallest) for (let i = 1; i < this.#stack.length; i++) if (this.#stack[i].smallest === val) this.#stack[i].smallest = this.#stack[i - 1].smallest;",
    ]],
  },
  "compares-with-the-top": {
    lesson: "Compare a new number with the smallest so far, not with the top number",
    edits: [["Math.min(val, this.getMin())", "Math.min(val, this.top())"]],
  },
  "starts-at-zero": {
    lesson: "The smallest number may be positive, so the minimum cannot start at 0",
    edits: [[": val;", ": Math.min(val, 0);"]],
  },
  "searches-the-stack": {
    lesson: "Searching the stack on each call is too slow: store the minimum with each entry",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
