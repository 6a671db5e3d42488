import { times } from "@shared/authoring/lists.ts";
import { ListNode } from "@shared/nodes.ts";
import type { WrongForKatas } from "../format.ts";

type List = ListNode | null;

export const wrong: WrongForKatas = {
  "merge-two-lists": {
    "returns the first list when either is empty": {
      solution: (a: List, b: List) => {
        if (!a || !b) return a;
        const start = new ListNode();
        let tail = start;
        while (a && b) {
          if (a.val > b.val) [a, b] = [b, a];
          tail = tail.next = a;
          a = a.next;
        }
        tail.next = a ?? b;
        return start.next;
      },
      witness: () => [[], [1]],
    },
    "an empty list stands in as 100": {
      solution: (a: List, b: List) => {
        const start = new ListNode();
        for (let tail = start; a || b; tail = tail.next!) {
          if ((a?.val ?? 100) <= (b?.val ?? 100)) [tail.next, a] = [a, a!.next];
          else [tail.next, b] = [b, b!.next];
        }
        return start.next;
      },
      witness: () => [[1], [100]],
    },
  },
  "list-cycle": {
    "compares the runners by value": {
      solution: (head: List) => {
        for (let slow = head, fast = head; fast?.next;) {
          [slow, fast] = [slow!.next, fast.next.next];
          if (slow!.val === fast?.val) return true;
        }
        return false;
      },
      witness: () => [[1, 2, 2], -1],
    },
    "marks a visit with the value 100,000": {
      solution: (head: List) => {
        for (; head; head = head.next) {
          if (head.val === 100_000) return true;
          head.val = 100_000;
        }
        return false;
      },
      witness: () => [[100_000], -1],
    },
  },
  "fold-list": {
    "stops when the two ends have one value": {
      solution: (head: List) => {
        const nodes: ListNode[] = [];
        for (; head; head = head.next) nodes.push(head);
        let left = 0, right = nodes.length - 1;
        while (nodes[left].val !== nodes[right].val) {
          nodes[left++].next = nodes[right];
          if (left === right) break;
          nodes[right--].next = nodes[left];
        }
        nodes[left].next = null;
      },
      witness: () => [[1, 2, 3, 1]],
    },
    "counts the rest and walks to its end for each page": {
      solution: (head: List) => {
        for (; head?.next?.next; head = head.next.next) {
          let length = 0, before = head;
          for (let node: List = head; node; node = node.next) length++;
          while (length-- > 2) before = before.next!;
          const last = before.next!;
          before.next = null;
          last.next = head.next;
          head.next = last;
        }
      },
      witness: () => [times(50_000, (i) => i % 1000 + 1)],
    },
  },
  "remove-nth": {
    "copies the next wagon over the faulty one": {
      solution: (head: ListNode, n: number) => {
        const nodes: ListNode[] = [];
        for (let node: List = head; node; node = node.next) nodes.push(node);
        if (nodes.length === 1) return null;
        const faulty = nodes.at(-n)!;
        if (faulty.next) Object.assign(faulty, faulty.next);
        return head;
      },
      witness: () => [[1, 2], 1],
    },
    "knows the first wagon by its value": {
      solution: (head: ListNode, n: number) => {
        const nodes: ListNode[] = [];
        for (let node: List = head; node; node = node.next) nodes.push(node);
        if (nodes.at(-n)!.val === head.val) return head.next;
        nodes.at(-n - 1)!.next = nodes.at(-n)!.next;
        return head;
      },
      witness: () => [[1, 2, 1], 1],
    },
  },
  "merge-k-lists": {
    "drops the odd list of a round": {
      solution: (lists: List[]) => {
        const merge = (a: List, b: List): List => {
          if (!a || !b) return a ?? b;
          if (a.val > b.val) [a, b] = [b, a];
          a.next = merge(a.next, b);
          return a;
        };
        while (lists.length > 1) {
          const half = lists.length >> 1;
          lists = lists.slice(0, half).map((list, i) => merge(list, lists[half + i]));
        }
        return lists[0] ?? null;
      },
      witness: () => [[[1], [2], [3]]],
    },
    "sorts by counts that are kept in bytes": {
      solution: (lists: List[]) => {
        const counts = new Uint8Array(20_001);
        let head: List = null;
        for (let node of lists) for (; node; node = node.next) counts[node.val + 10_000]++;
        for (let i = 20_000; i >= 0; i--) {
          for (let left = counts[i]; left > 0; left--) head = new ListNode(i - 10_000, head);
        }
        return head;
      },
      witness: () => [[times(256, () => 7)]],
    },
  },
};
