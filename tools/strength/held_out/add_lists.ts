import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";
import { ListNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

const digits = linkedList(int(0, 9), [1, 100]);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "add-lists",
    title: "The sum of two numbers held as lists of digits, lowest first",
    entry: "solve",
    input: { a: digits, b: digits },
    output: linkedList(int()),
    promise: "neither number has a leading zero",
    where: ({ a, b }) => [a, b].every((d) => d.length === 1 || d.at(-1) !== 0),
  }),
  examples: [[[2, 4, 3], [5, 6, 4]], [[0], [0]]],
  right: [(a: ListNode | null, b: ListNode | null) => {
    const top = new ListNode(0);
    let t = top, carry = 0;
    while (a || b || carry) {
      const sum = (a?.val ?? 0) + (b?.val ?? 0) + carry;
      t = t.next = new ListNode(sum % 10);
      carry = +(sum > 9);
      a = a?.next ?? null;
      b = b?.next ?? null;
    }
    return top.next;
  }, (a: ListNode, b: ListNode) => {
    const read = (t: ListNode | null): bigint => t ? read(t.next) * 10n + BigInt(t.val) : 0n;
    let head: ListNode | null = null;
    for (const d of String(read(a) + read(b))) head = new ListNode(+d, head);
    return head;
  }],
  wrong: {
    "drops the last carry": {
      solution: (a: ListNode | null, b: ListNode | null) => {
        const top = new ListNode(0);
        let t = top, carry = 0;
        while (a || b) {
          const sum = (a?.val ?? 0) + (b?.val ?? 0) + carry;
          t = t.next = new ListNode(sum % 10);
          carry = +(sum > 9);
          a = a?.next ?? null;
          b = b?.next ?? null;
        }
        return top.next;
      },
      witness: () => [[5], [5]],
    },
    "adds as doubles": {
      solution: (a: ListNode, b: ListNode) => {
        const read = (t: ListNode | null): number => t ? read(t.next) * 10 + t.val : 0;
        let head: ListNode | null = null;
        for (const d of String(read(a) + read(b))) head = new ListNode(+d, head);
        return head;
      },
      witness: () => [times(20, () => 1), [1]],
    },
    "sly: forgets the carry into a block of fifteen digits when it carries out": {
      solution: (a: ListNode | null, b: ListNode | null) => {
        const top = new ListNode(0);
        let t = top, carry = 0;
        while (a || b) {
          let sum = 0, unit = 1;
          for (; unit < 1e15 && (a || b); unit *= 10) {
            sum += ((a?.val ?? 0) + (b?.val ?? 0)) * unit;
            a = a?.next ?? null;
            b = b?.next ?? null;
          }
          const out = +(sum >= unit);
          for (sum += carry; unit > 1; unit /= 10) {
            t = t.next = new ListNode(sum % 10);
            sum = Math.floor(sum / 10);
          }
          carry = out;
        }
        if (carry) t.next = new ListNode(1);
        return top.next;
      },
      witness: () => [times(20, () => 9), [1]],
    },
  },
};
