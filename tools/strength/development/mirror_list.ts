import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, linkedList } from "@shared/authoring/schema.ts";
import type { ListNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "mirror-list",
    title: "Whether a linked list reads the same both ways",
    entry: "solve",
    input: { head: linkedList(int(0, 9), [1, 100_000]) },
    output: bool(),
  }),
  examples: [[[1, 2, 1]], [[1, 2]]],
  right: [
    (head: ListNode | null) => {
      const all: number[] = [];
      for (let at = head; at; at = at.next) all.push(at.val);
      return all.every((value, i) => value === all[all.length - 1 - i]);
    },
    (head: ListNode | null) => {
      let text = "";
      for (let at = head; at; at = at.next) text += at.val;
      return text === [...text].reverse().join("");
    },
  ],
  wrong: {
    "compares as floating-point numbers": {
      solution: (head: ListNode | null) => {
        let text = "";
        for (let at = head; at; at = at.next) text += at.val;
        return Number(text) === Number([...text].reverse().join(""));
      },
      witness: () => [[...times(20, () => 1), 2, 3, ...times(20, () => 1)]],
    },
    "compares only 1,000 pairs": {
      solution: (head: ListNode | null) => {
        const all: number[] = [];
        for (let at = head; at; at = at.next) all.push(at.val);
        return all.slice(0, 1000).every((value, i) => value === all[all.length - 1 - i]);
      },
      witness: () => [times(3000, (i) => Number(i === 1400))],
    },
    "compares two weighted sums": {
      solution: (head: ListNode | null) => {
        const all: number[] = [];
        for (let at = head; at; at = at.next) all.push(at.val);
        return all[0] === all.at(-1) &&
          all.reduce((sum, value, i) => sum + value * (2 * i - all.length + 1), 0) === 0;
      },
      witness: () => [[0, 1, 0, 3, 0, 0]],
    },
  },
};
