import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "tree-picks",
    title: "The largest sum of nodes of which none is another's parent",
    entry: "solve",
    input: { root: tree(int(0, 10_000), [1, 10_000]) },
    output: int(),
  }),
  examples: [[[3, 2, 3, null, 3, null, 1]], [[3, 4, 5, 1, 3, null, 1]]],
  right: [(root: TreeNode) => {
    const all = [root], take = new Map<TreeNode | null, number[]>([[null, [0, 0]]]);
    for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
    for (const t of all.reverse()) {
      const l = take.get(t.left)!, r = take.get(t.right)!;
      take.set(t, [Math.max(t.val + l[1] + r[1], l[0] + r[0]), l[0] + r[0]]);
    }
    return take.get(root)![0];
  }, (root: TreeNode) => {
    const all = [root];
    for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
    let sum = 0;
    for (const t of all.reverse()) {
      t.val = Math.max(0, t.val - (t.left?.val ?? 0) - (t.right?.val ?? 0));
      sum += t.val;
    }
    return sum;
  }],
  wrong: {
    "takes every other level": {
      solution: (root: TreeNode) => {
        const sums = [0, 0], q: [TreeNode | null, number][] = [[root, 0]];
        for (const [t, d] of q) {
          if (!t) continue;
          sums[d] += t.val;
          q.push([t.left, 1 - d], [t.right, 1 - d]);
        }
        return Math.max(...sums);
      },
      witness: () => [[4, 1, null, 2, null, 3]],
    },
    "sly: takes a remembered zero for a miss": {
      solution: (root: TreeNode) => {
        const all = [root], memo = new Map<TreeNode, number>();
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        const below = (t: TreeNode | null): number => t ? go(t.left) + go(t.right) : 0;
        const go = (t: TreeNode | null): number => {
          if (!t) return 0;
          if (!memo.get(t)) memo.set(t, Math.max(below(t), t.val + below(t.left) + below(t.right)));
          return memo.get(t)!;
        };
        for (const t of all.reverse()) go(t);
        return go(root);
      },
      witness: () => [[0, ...times(70, () => [0, null]).flat().slice(0, -1)]],
    },
    "sly: keys a subtree by its top values and its size": {
      solution: (root: TreeNode) => {
        const all = [root],
          memo = new Map<string, number[]>(),
          keys = new Map<TreeNode | null, string>([[null, ""]]),
          sizes = new Map<TreeNode | null, number>([[null, 0]]);
        memo.set("", [0, 0]);
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        for (const t of all.reverse()) {
          sizes.set(t, 1 + sizes.get(t.left)! + sizes.get(t.right)!);
          const key = `${t.val},${t.left?.val},${t.right?.val},${sizes.get(t)}`;
          keys.set(t, key);
          const [l, r] = [t.left, t.right].map((c) => memo.get(keys.get(c)!)!);
          if (!memo.has(key)) {
            memo.set(key, [Math.max(t.val + l[1] + r[1], l[0] + r[0]), l[0] + r[0]]);
          }
        }
        return memo.get(keys.get(root)!)![0];
      },
      witness: () => [[0, 1, 1, 1, null, 1, null, 5, null, 9]],
    },
  },
};
