import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "halves-stay-joined": {
    lesson: "Cut the link at the end of the front half, or the result loops",
    edits: [["slow.next = null;", ""]],
  },
  "back-half-forwards": {
    lesson: "The back half is used from its last node, so reverse it first",
    edits: [["reverse(cutInHalf(head!))", "cutInHalf(head!)"]],
  },
  "steps-onto-the-moved-page": {
    lesson: "After you insert a node, go on from the node after it",
    edits: [["front = moved.next;", "front = moved;"]],
  },
  "loses-the-last-page": {
    lesson: "The last node of the back half must be inserted too",
    edits: [["while (back)", "while (back?.next)"]],
  },
  "builds-a-new-list": {
    lesson:
      "The caller keeps the old head: change its links, since assigning to head changes nothing",
    of: "spoilers/brute_force.ts",
    edits: [[/for \(let page = head;/, "head = toList(fromList(head));\nfor (let page = head;"]],
  },
  "goes-to-the-end-each-time": {
    lesson: "Walking the rest of the list for each node costs n²: reverse the back half once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
