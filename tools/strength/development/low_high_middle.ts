import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "low-high-middle",
    title: "Whether a low, a high and a middle value occur in that order",
    entry: "solve",
    input: { nums: list(int(-1e9, 1e9), [1, 200_000]) },
    output: bool(),
  }),
  examples: [[[1, 2, 3, 4]], [[3, 1, 4, 2]]],
  right: [(a: number[]) => {
    const st: number[] = [];
    let mid = -Infinity;
    for (let i = a.length - 1; i >= 0; i--) {
      if (a[i] < mid) return true;
      while (st.length && st.at(-1)! < a[i]) mid = st.pop()!;
      st.push(a[i]);
    }
    return false;
  }, (a: number[]) => {
    const st: number[][] = [];
    let low = Infinity;
    for (const x of a) {
      while (st.length && st.at(-1)![0] <= x) st.pop();
      if (st.length && st.at(-1)![1] < x) return true;
      st.push([x, low]);
      low = Math.min(low, x);
    }
    return false;
  }],
  wrong: {
    "lets the middle equal the high": {
      solution: (a: number[]) => {
        const st: number[] = [];
        let mid = -Infinity;
        for (let i = a.length - 1; i >= 0; i--) {
          if (a[i] < mid) return true;
          while (st.length && st.at(-1)! <= a[i]) mid = st.pop()!;
          st.push(a[i]);
        }
        return false;
      },
      witness: () => [[1, 2, 2]],
    },
    "sly: looks back at most 1000 places for the high": {
      solution: (a: number[]) => {
        const low = [a[0]];
        for (let k = 1; k < a.length; k++) {
          low[k] = Math.min(low[k - 1], a[k]);
          for (let j = k - 1; j >= Math.max(1, k - 1000) && low[j] < a[k]; j--) {
            if (a[j] > a[k]) return true;
          }
        }
        return false;
      },
      witness: () => [[1, 9, ...times(1500, () => 0), 5]],
    },
    "sly: remembers only the latest and the widest rise": {
      solution: (a: number[]) => {
        let low = a[0], last = [0, 0], wide = [0, 0];
        for (const x of a) {
          if ([last, wide].some(([l, h]) => l < x && x < h)) return true;
          if (x > low) {
            last = [low, x];
            if (x - low > wide[1] - wide[0]) wide = last;
          }
          low = Math.min(low, x);
        }
        return false;
      },
      witness: () => [[20, 30, 10, 12, 1, 2, 11]],
    },
  },
};
