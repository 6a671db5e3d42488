import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "one-value-path",
    title: "The most edges on a path whose nodes have one value",
    entry: "solve",
    input: { root: tree(int(-1000, 1000), [0, 10_000]) },
    output: int(),
  }),
  examples: [[[7, 3, 7, 2, 2, null, 7]], [[1, 6, 8, 6, 6, null, 8]]],
  right: [(root: TreeNode | null) => {
    if (!root) return 0;
    const all = [root];
    for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
    const arms = new Map<TreeNode | null, number>();
    let best = 0;
    for (const t of all.reverse()) {
      const [l, r] = [t.left, t.right].map((c) => c?.val === t.val ? (arms.get(c) ?? 0) + 1 : 0);
      best = Math.max(best, l + r);
      arms.set(t, Math.max(l, r));
    }
    return best;
  }, (root: TreeNode | null) => {
    if (!root) return 0;
    const all = [root];
    for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
    const near = new Map(all.map((t): [TreeNode, TreeNode[]] => [t, []])), tops = [root];
    for (const t of all) {
      for (const c of [t.left, t.right]) {
        if (!c) continue;
        if (c.val !== t.val) tops.push(c);
        else {
          near.get(t)!.push(c);
          near.get(c)!.push(t);
        }
      }
    }
    const farthest = (from: TreeNode) => {
      const steps = new Map([[from, 0]]);
      for (const [t, d] of steps) {
        for (const c of near.get(t)!) if (!steps.has(c)) steps.set(c, d + 1);
      }
      return [...steps].at(-1)!;
    };
    return Math.max(...tops.map((t) => farthest(farthest(t)[0])[1]));
  }],
  wrong: {
    "passes both arms up": {
      solution: (root: TreeNode | null) => {
        if (!root) return 0;
        const all = [root];
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        const arms = new Map<TreeNode | null, number>();
        let best = 0;
        for (const t of all.reverse()) {
          const [l, r] = [t.left, t.right].map((c) =>
            c?.val === t.val ? (arms.get(c) ?? 0) + 1 : 0
          );
          best = Math.max(best, l + r);
          arms.set(t, l + r);
        }
        return best;
      },
      witness: () => [[1, 1, null, 1, 1]],
    },
    "forgets the empty tree": {
      solution: (root: TreeNode | null) => {
        const all = [root!];
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        const arms = new Map<TreeNode | null, number>();
        let best = 0;
        for (const t of all.reverse()) {
          const [l, r] = [t.left, t.right].map((c) =>
            c?.val === t.val ? (arms.get(c) ?? 0) + 1 : 0
          );
          best = Math.max(best, l + r);
          arms.set(t, Math.max(l, r));
        }
        return best;
      },
      witness: () => [[]],
    },
    "sly: bends a path only where its value begins": {
      solution: (root: TreeNode | null) => {
        if (!root) return 0;
        const all = [root];
        for (const t of all) for (const c of [t.left, t.right]) if (c) all.push(c);
        const arms = new Map<TreeNode | null, number>();
        const inner = new Set(
          all.flatMap((t) => [t.left, t.right].filter((c) => c?.val === t.val)),
        );
        let best = 0;
        for (const t of all.reverse()) {
          const [l, r] = [t.left, t.right].map((c) =>
            c?.val === t.val ? (arms.get(c) ?? 0) + 1 : 0
          );
          if (!inner.has(t)) best = Math.max(best, l + r);
          arms.set(t, Math.max(l, r));
        }
        return best;
      },
      witness: () => [[1, 1, null, 1, 1, 1, null, 1]],
    },
  },
};
