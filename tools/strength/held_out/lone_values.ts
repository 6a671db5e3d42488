import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";
import type { ListNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "lone-values",
    title: "A sorted linked list without the values that repeat",
    entry: "solve",
    input: { head: linkedList(int(-100, 100), [0, 300], { sorted: true }) },
    output: linkedList(int()),
  }),
  examples: [[[1, 2, 2, 4, 4, 6]], [[3, 3, 5, 7]]],
  right: [(head: ListNode | null) => {
    const front = { next: head };
    let tail = front, before = NaN;
    for (let t = head; t; t = t.next) {
      if (t.val !== before && t.val !== t.next?.val) tail = tail.next = t;
      before = t.val;
    }
    tail.next = null;
    return front.next;
  }, (head: ListNode | null) => {
    const all: ListNode[] = [];
    for (let t: ListNode | null = head; t; t = t.next) all.push(t);
    const counts = new Map<number, number>();
    for (const t of all) counts.set(t.val, (counts.get(t.val) ?? 0) + 1);
    const kept = all.filter((t) => counts.get(t.val) === 1);
    kept.forEach((t, i) => t.next = kept[i + 1] ?? null);
    return kept[0] ?? null;
  }],
  wrong: {
    "leaves repeats hanging at the end": {
      solution: (head: ListNode | null) => {
        const front = { next: head };
        let tail = front, before = NaN;
        for (let t = head; t; t = t.next) {
          if (t.val !== before && t.val !== t.next?.val) tail = tail.next = t;
          before = t.val;
        }

        return front.next;
      },
      witness: () => [[1, 2, 2]],
    },
    "drops repeats two at a time": {
      solution: (head: ListNode | null) => {
        const all: ListNode[] = [];
        for (let t: ListNode | null = head; t; t = t.next) all.push(t);
        const counts = new Map<number, number>();
        for (const t of all) counts.set(t.val, (counts.get(t.val) ?? 0) + 1);
        const kept = all.filter((t) => counts.get(t.val)! % 2 === 1);
        kept.forEach((t, i) => t.next = kept[i + 1] ?? null);
        return kept[0] ?? null;
      },
      witness: () => [[1, 1, 1]],
    },
    "sly: starts from a value that can occur": {
      solution: (head: ListNode | null) => {
        const front = { next: head };
        let tail = front, before = -1;
        for (let t = head; t; t = t.next) {
          if (t.val !== before && t.val !== t.next?.val) tail = tail.next = t;
          before = t.val;
        }
        tail.next = null;
        return front.next;
      },
      witness: () => [[-1, 4]],
    },
  },
};
