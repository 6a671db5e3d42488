import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "halves-stay-joined": {
    lesson: "End the front half with null, or the folded list loops",
    edits: [["middle.next = null;", ""]],
  },
  "back-half-forwards": {
    lesson: "The back half is used from its last page, so turn it round first",
    edits: [["reversed(cutInHalf(head!))", "cutInHalf(head!)"]],
  },
  "steps-onto-the-moved-page": {
    lesson: "After you insert a page, go on from the page behind it",
    edits: [["front = moved.next;", "front = moved;"]],
  },
  "loses-the-last-page": {
    lesson: "The last page of the back half must be inserted too",
    edits: [["while (back)", "while (back?.next)"]],
  },
  "builds-a-new-list": {
    lesson:
      "The caller keeps the old head: change its links, since assigning to head changes nothing",
    of: "spoilers/brute_force.ts",
    edits: [[/for \(let page = head;/, "head = toList(fromList(head));\nfor (let page = head;"]],
  },
  "goes-to-the-end-each-time": {
    lesson:
      "Walking the rest of the list for each page is quadratic: turn the back half round once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
