import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reverses-the-short-group": {
    lesson: "A last group with fewer than k nodes stays as it is",
    of: "spoilers/brute_force.ts",
    edits: [["group.length === k", "true"]],
  },
  "skips-the-last-full-group": {
    lesson: "A group that ends on the very last node is full, and is reversed too",
    edits: [["if (!last)", "if (!last?.next)"]],
  },
  "loses-the-rest": {
    lesson: "After the reversal, a group's old first node must point to the rest of the list",
    edits: [["previous = last.next", "previous = null"]],
  },
  "forgets-to-link-the-group": {
    lesson: "The node before a group must point to the group's new first node",
    edits: [["before.next = last;", ""]],
  },
  "returns-the-old-head": {
    lesson: "The old head ends up last in its group: return the node that is now first",
    edits: [["return dummy.next", "return head"]],
  },
  "counts-the-rest-each-time": {
    lesson:
      "Counting all the remaining nodes for every group is quadratic: look only k nodes ahead",
    verdict: "too-slow",
    edits: [[
      "if (!last)",
      "let left = 0; for (let rest = before.next; rest; rest = rest.next) left++; if (left < k)",
    ]],
  },
};
