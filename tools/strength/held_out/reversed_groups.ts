import { defineProblem, int, linkedList, size } from "@shared/authoring/schema.ts";
import type { ListNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 5000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "reversed-groups",
    title: "A linked list with each full group of k nodes reversed",
    entry: "solve",
    input: { head: linkedList(int(0, 1000), n), k: int(1, n) },
    output: linkedList(int()),
  }),
  examples: [[[4, 5, 6, 7, 8], 2], [[1, 2, 3, 4, 5, 6, 7], 3]],
  right: [(head: ListNode, k: number) => {
    const front: { next: ListNode | null } = { next: head };
    for (let tail = front;;) {
      let after = tail.next, count = 0;
      for (; after && count < k; count++) after = after.next;
      if (count < k) return front.next;
      const first = tail.next!;
      let done = after, at: ListNode | null = first;
      while (at !== after) {
        const rest: ListNode | null = at!.next;
        at!.next = done;
        done = at;
        at = rest;
      }
      tail.next = done;
      tail = first;
    }
  }, (head: ListNode, k: number) => {
    const all: ListNode[] = [];
    for (let t: ListNode | null = head; t; t = t.next) all.push(t);
    const out: ListNode[] = [];
    for (let i = 0; i < all.length; i += k) {
      const group = all.slice(i, i + k);
      out.push(...i + k <= all.length ? group.reverse() : group);
    }
    out.forEach((t, i) => t.next = out[i + 1] ?? null);
    return out[0];
  }],
  wrong: {
    "reverses the short last group too": {
      solution: (head: ListNode, k: number) => {
        const all: ListNode[] = [];
        for (let t: ListNode | null = head; t; t = t.next) all.push(t);
        const out: ListNode[] = [];
        for (let i = 0; i < all.length; i += k) {
          const group = all.slice(i, i + k);
          out.push(...group.reverse());
        }
        out.forEach((t, i) => t.next = out[i + 1] ?? null);
        return out[0];
      },
      witness: () => [[1, 2, 3, 4, 5], 3],
    },
    "leaves a full last group as it is": {
      solution: (head: ListNode, k: number) => {
        const all: ListNode[] = [];
        for (let t: ListNode | null = head; t; t = t.next) all.push(t);
        const out: ListNode[] = [];
        for (let i = 0; i < all.length; i += k) {
          const group = all.slice(i, i + k);
          out.push(...i + k < all.length ? group.reverse() : group);
        }
        out.forEach((t, i) => t.next = out[i + 1] ?? null);
        return out[0];
      },
      witness: () => [[1, 2], 2],
    },
    "sly: knows the end of a group by its value": {
      solution: (head: ListNode, k: number) => {
        const front: { next: ListNode | null } = { next: head };
        for (let tail = front;;) {
          let after = tail.next, count = 0;
          for (; after && count < k; count++) after = after.next;
          if (count < k) return front.next;
          const first = tail.next!;
          let done = after, at: ListNode | null = first;
          while (at?.val !== after?.val) {
            const rest: ListNode | null = at!.next;
            at!.next = done;
            done = at;
            at = rest;
          }
          tail.next = done;
          tail = first;
        }
      },
      witness: () => [[1, 2, 3, 2], 3],
    },
  },
};
