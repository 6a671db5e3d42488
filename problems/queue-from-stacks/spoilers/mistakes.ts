import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "pours-too-early": {
    lesson: "Pour only into an empty outbox, or new numbers bury the older ones",
    edits: [["if (this.#outbox.length > 0) return;", ""]],
  },
  "empty-checks-one-stack": {
    lesson: "The queue is empty only when both stacks are",
    edits: [["this.#inbox.length === 0 &&", ""]],
  },
  "peek-removes": {
    lesson: "A peek leaves the front number in the queue",
    edits: [["this.#outbox.at(-1)!", "this.#outbox.pop() ?? NaN"]],
  },
  "pours-only-one": {
    lesson: "Pour the whole inbox: the oldest number is at its bottom",
    edits: [["while (this.#inbox", "if (this.#inbox"]],
  },
};
