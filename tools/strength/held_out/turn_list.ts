import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";
import type { ListNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "turn-list",
    title: "A linked list turned k places to the right",
    entry: "solve",
    input: { head: linkedList(int(-100, 100), [0, 500]), k: int(0, 2e9) },
    output: linkedList(int()),
  }),
  examples: [[[1, 2, 3, 4, 5], 2], [[0, 1, 2], 4]],
  right: [(head: ListNode | null, k: number) => {
    if (!head) return head;
    let n = 1, tail = head;
    for (; tail.next; n++) tail = tail.next;
    tail.next = head;
    for (let i = n - k % n; i > 0; i--) tail = tail.next!;
    head = tail.next;
    tail.next = null;
    return head;
  }, (head: ListNode | null, k: number) => {
    const all: ListNode[] = [];
    for (let t = head; t; t = t.next) all.push(t);
    const n = all.length;
    if (!n) return null;
    k %= n;
    if (!k) return head;
    all[n - 1].next = head;
    all[n - k - 1].next = null;
    return all[n - k];
  }],
  wrong: {
    "forgets the empty list": {
      solution: (head: ListNode | null, k: number) => {
        let n = 1, tail = head!;
        for (; tail.next; n++) tail = tail.next;
        tail.next = head;
        for (let i = n - k % n; i > 0; i--) tail = tail.next!;
        head = tail.next;
        tail.next = null;
        return head;
      },
      witness: () => [[], 1],
    },
    "checks for no turn before taking the remainder": {
      solution: (head: ListNode | null, k: number) => {
        const all: ListNode[] = [];
        for (let t = head; t; t = t.next) all.push(t);
        const n = all.length;
        if (!n) return null;
        if (!k) return head;
        k %= n;
        all[n - 1].next = head;
        all[n - k - 1].next = null;
        return all[n - k];
      },
      witness: () => [[1, 2], 2],
    },
    "sly: finds the cut by its value": {
      solution: (head: ListNode | null, k: number) => {
        const all: ListNode[] = [];
        for (let t = head; t; t = t.next) all.push(t);
        const n = all.length;
        if (!n) return null;
        k %= n;
        if (!k) return head;
        all[n - 1].next = head;
        const cut = all.findIndex((t, i) =>
          t.val === all[n - k - 1].val && all[i + 1]?.val === all[n - k].val
        );
        all[cut].next = null;
        return all[cut + 1];
      },
      witness: () => [[1, 2, 3, 1, 2], 1],
    },
  },
};
