import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "tree-guards",
    title: "The fewest guards so that each node has one on it or next to it",
    entry: "solve",
    input: { root: tree(int(0, 0), [1, 1000]) },
    output: int(),
  }),
  examples: [[[0, 0, null, 0, 0]], [[0, 0, null, 0, null, 0, null, null, 0]]],
  right: [(root: TreeNode) => {
    let guards = 0;
    const visit = (t: TreeNode | null): string => {
      if (!t) return "seen";
      const below = [visit(t.left), visit(t.right)];
      if (below.includes("unseen")) {
        guards++;
        return "guard";
      }
      return below.includes("guard") ? "seen" : "unseen";
    };
    const top = visit(root);
    return top === "unseen" ? guards + 1 : guards;
  }, (root: TreeNode) => {
    const costs = (t: TreeNode | null): number[] => {
      if (!t) return [0, 0, Infinity];
      const l = costs(t.left), r = costs(t.right);
      const seen = Math.min(l[2] + Math.min(r[1], r[2]), r[2] + Math.min(l[1], l[2]));
      return [l[1] + r[1], seen, 1 + Math.min(...l) + Math.min(...r)];
    };
    return Math.min(...costs(root).slice(1));
  }],
  wrong: {
    "leaves the root unseen": {
      solution: (root: TreeNode) => {
        let guards = 0;
        const visit = (t: TreeNode | null): string => {
          if (!t) return "seen";
          const below = [visit(t.left), visit(t.right)];
          if (below.includes("unseen")) {
            guards++;
            return "guard";
          }
          return below.includes("guard") ? "seen" : "unseen";
        };
        visit(root);
        return guards;
      },
      witness: () => [[0]],
    },
    "guards every other level": {
      solution: (root: TreeNode) => {
        const counts = [0, 0];
        const visit = (t: TreeNode | null, side: number) => {
          if (!t) return;
          counts[side]++;
          visit(t.left, 1 - side);
          visit(t.right, 1 - side);
        };
        visit(root, 0);
        return Math.max(1, Math.min(...counts));
      },
      witness: () => [[0, 0, null, 0, null, 0, null, 0, null, 0]],
    },
    "sly: never puts two guards side by side": {
      solution: (root: TreeNode) => {
        const costs = (t: TreeNode | null): number[] => {
          if (!t) return [0, 0, Infinity];
          const l = costs(t.left), r = costs(t.right);
          const seen = Math.min(l[2] + Math.min(r[1], r[2]), r[2] + Math.min(l[1], l[2]));
          return [l[1] + r[1], seen, 1 + Math.min(l[0], l[1]) + Math.min(r[0], r[1])];
        };
        return Math.min(...costs(root).slice(1));
      },
      witness: () => [[0, 0, null, 0, 0, null, null, 0, 0]],
    },
  },
};
