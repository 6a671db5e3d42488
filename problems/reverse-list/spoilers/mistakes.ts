import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "only-the-old-head": {
    lesson: "Only the old head is left: save next before you overwrite it, and return the new head",
    edits: [["return prev", "return head"]],
  },
  "starts-with-a-node": {
    lesson: "Start the reversed list empty: a dummy node would stay on its end",
    edits: [["null = null", "null = { val: 0, next: null }"]],
  },
  "stops-one-early": {
    lesson: "The last node has no next, and must be turned round too",
    edits: [["node !== null", "node?.next"]],
  },
  "head-keeps-its-link": {
    lesson: "The old head must end up with no next node, or the list loops",
    edits: [["null = null", "null = head"], ["node = head", "node = head?.next ?? null"]],
  },
  "no-empty-list": {
    lesson: "The list may be empty, and then there is no head to read next from",
    verdict: "runtime-error",
    edits: [["let node", "if (head!.next === null) return head;\nlet node"]],
  },
};
