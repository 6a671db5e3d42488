import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

function fits(levels: unknown) {
  const values = levels as (number | null)[];
  let row = [0], at = 1;
  while (row.length) {
    if (row.at(-1)! - row[0] + 1 >= 2 ** 31) return false;
    row = row.flatMap((i, _, [first]) => [0, 1].map((side) => 2 * (i - first) + side)).filter(() =>
      (values[at++] ?? null) !== null
    );
  }
  return true;
}

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "widest-level",
    title: "The widest level of a tree, counting the gaps",
    entry: "solve",
    input: { root: tree(int(-100, 100), [1, 3000]) },
    output: int(),
    promise: "the answer fits in 32 bits",
    where: ({ root }) => fits(root),
  }),
  examples: [[[1, 3, 2, 5, 3, 7, 9]], [[1, 3, 2, 5]]],
  right: [(root: TreeNode) => {
    let row: [TreeNode, bigint][] = [[root, 0n]], best = 0;
    while (row.length) {
      const first = row[0][1], next: typeof row = [];
      best = Math.max(best, Number(row.at(-1)![1] - first) + 1);
      for (const [t, i] of row) {
        if (t.left) next.push([t.left, 2n * (i - first)]);
        if (t.right) next.push([t.right, 2n * (i - first) + 1n]);
      }
      row = next;
    }
    return best;
  }, (root: TreeNode) => {
    const first: bigint[] = [];
    let best = 0;
    const go = (t: TreeNode | null, d: number, i: bigint) => {
      if (!t) return;
      first[d] ??= i;
      best = Math.max(best, Number(i - first[d]) + 1);
      go(t.left, d + 1, 2n * i);
      go(t.right, d + 1, 2n * i + 1n);
    };
    go(root, 0, 0n);
    return best;
  }],
  wrong: {
    "counts nodes and not gaps": {
      solution: (root: TreeNode) => {
        let row: [TreeNode, bigint][] = [[root, 0n]], best = 0;
        while (row.length) {
          const first = row[0][1], next: typeof row = [];
          best = Math.max(best, row.length);
          for (const [t, i] of row) {
            if (t.left) next.push([t.left, 2n * (i - first)]);
            if (t.right) next.push([t.right, 2n * (i - first) + 1n]);
          }
          row = next;
        }
        return best;
      },
      witness: () => [[1, 2, 3, 4, null, null, 5]],
    },
    "measures from the left edge of the full level": {
      solution: (root: TreeNode) => {
        let best = 0;
        const go = (t: TreeNode | null, i: bigint) => {
          if (!t) return;
          best = Math.max(best, Number(i) + 1);
          go(t.left, 2n * i);
          go(t.right, 2n * i + 1n);
        };
        go(root, 0n);
        return best;
      },
      witness: () => [[1, null, 2]],
    },
    "sly: lets positions outgrow a double": {
      solution: (root: TreeNode) => {
        const first: number[] = [];
        let best = 0;
        const go = (t: TreeNode | null, d: number, i: number) => {
          if (!t) return;
          first[d] ??= i;
          best = Math.max(best, i - first[d] + 1);
          go(t.left, d + 1, 2 * i);
          go(t.right, d + 1, 2 * i + 1);
        };
        go(root, 0, 0);
        return best;
      },
      witness: () => [[1, ...times(60, () => [null, 1]).flat(), 1, 1]],
    },
  },
};
