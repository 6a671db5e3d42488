import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "ancestor-gap",
    title: "The widest gap between a node and one of its ancestors",
    entry: "solve",
    input: { root: tree(int(0, 100_000), [2, 5000]) },
    output: int(),
  }),
  examples: [[[9, 4, 11, 1, 6]], [[2, null, 5, null, 7]]],
  right: [(root: TreeNode) => {
    const queue: [TreeNode, number, number][] = [[root, root.val, root.val]];
    let best = 0;
    for (const [t, least, most] of queue) {
      const low = Math.min(least, t.val), high = Math.max(most, t.val);
      best = Math.max(best, high - low);
      for (const c of [t.left, t.right]) if (c) queue.push([c, low, high]);
    }
    return best;
  }, (root: TreeNode) => {
    const all = [root];
    for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
    const ranges = new Map<TreeNode | null, number[]>();
    let best = 0;
    for (const t of all.reverse()) {
      const values = [t.val, ...ranges.get(t.left) ?? [], ...ranges.get(t.right) ?? []];
      const low = Math.min(...values), high = Math.max(...values);
      ranges.set(t, [low, high]);
      best = Math.max(best, t.val - low, high - t.val);
    }
    return best;
  }],
  wrong: {
    "compares nodes only with the root": {
      solution: (root: TreeNode) => {
        const all = [root];
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        return Math.max(...all.map((t) => Math.abs(t.val - root.val)));
      },
      witness: () => [[5, 1, null, 9]],
    },
    "sly: takes a least value of zero for none yet": {
      solution: (root: TreeNode) => {
        const queue: [TreeNode, number, number][] = [[root, 0, 0]];
        let best = 0;
        for (const [t, least, most] of queue) {
          const low = least ? Math.min(least, t.val) : t.val, high = Math.max(most, t.val);
          best = Math.max(best, high - low);
          for (const c of [t.left, t.right]) if (c) queue.push([c, low, high]);
        }
        return best;
      },
      witness: () => [[0, 3, null, 9]],
    },
    "sly: starts the least value at 10,000": {
      solution: (root: TreeNode) => {
        const queue: [TreeNode, number, number][] = [[root, 10_000, 0]];
        let best = 0;
        for (const [t, least, most] of queue) {
          const low = Math.min(least, t.val), high = Math.max(most, t.val);
          best = Math.max(best, high - low);
          for (const c of [t.left, t.right]) if (c) queue.push([c, low, high]);
        }
        return best;
      },
      witness: () => [[20_000, 20_001]],
    },
  },
};
