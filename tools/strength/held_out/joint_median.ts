import { defineProblem, int, list, real, within } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const sorted = list(int(-1e6, 1e6), [0, 1000], { sorted: true });

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "joint-median",
    title: "The median of two sorted lists",
    entry: "solve",
    input: { a: sorted, b: sorted },
    output: within(1e-5, real(), "absolute"),
    promise: "there is at least one number",
    where: ({ a, b }) => a.length + b.length > 0,
  }),
  examples: [[[1, 3], [2]], [[1, 2], [3, 4]]],
  right: [(a: number[], b: number[]) => {
    const c = [...a, ...b].sort((x, y) => x - y);
    return (c[(c.length - 1) >> 1] + c[c.length >> 1]) / 2;
  }, (a: number[], b: number[]) => {
    if (a.length > b.length) [a, b] = [b, a];
    const n = a.length + b.length;
    let lo = 0, hi = a.length;
    while (lo <= hi) {
      const i = (lo + hi) >> 1, j = ((n + 1) >> 1) - i;
      const al = a[i - 1] ?? -Infinity,
        ar = a[i] ?? Infinity,
        bl = b[j - 1] ?? -Infinity,
        br = b[j] ?? Infinity;
      if (al > br) hi = i - 1;
      else if (bl > ar) lo = i + 1;
      else return n % 2 ? Math.max(al, bl) : (Math.max(al, bl) + Math.min(ar, br)) / 2;
    }
    return 0;
  }],
  wrong: {
    "sorts as text": {
      solution: (a: number[], b: number[]) => {
        const c = [...a, ...b].sort();
        return (c[(c.length - 1) >> 1] + c[c.length >> 1]) / 2;
      },
      witness: () => [[2, 10], [3]],
    },
    "takes a zero for the end of a list": {
      solution: (a: number[], b: number[]) => {
        if (a.length > b.length) [a, b] = [b, a];
        const n = a.length + b.length;
        let lo = 0, hi = a.length;
        while (lo <= hi) {
          const i = (lo + hi) >> 1, j = ((n + 1) >> 1) - i;
          const al = a[i - 1] || -Infinity,
            ar = a[i] || Infinity,
            bl = b[j - 1] || -Infinity,
            br = b[j] || Infinity;
          if (al > br) hi = i - 1;
          else if (bl > ar) lo = i + 1;
          else return n % 2 ? Math.max(al, bl) : (Math.max(al, bl) + Math.min(ar, br)) / 2;
        }
        return 0;
      },
      witness: () => [[0, 0], [1]],
    },
    "sly: uses a sentinel of a hundred thousand": {
      solution: (a: number[], b: number[]) => {
        if (a.length > b.length) [a, b] = [b, a];
        const n = a.length + b.length;
        let lo = 0, hi = a.length;
        while (lo <= hi) {
          const i = (lo + hi) >> 1, j = ((n + 1) >> 1) - i;
          const al = a[i - 1] ?? -1e5, ar = a[i] ?? 1e5, bl = b[j - 1] ?? -1e5, br = b[j] ?? 1e5;
          if (al > br) hi = i - 1;
          else if (bl > ar) lo = i + 1;
          else return n % 2 ? Math.max(al, bl) : (Math.max(al, bl) + Math.min(ar, br)) / 2;
        }
        return 0;
      },
      witness: () => [[], [200_000, 300_000]],
    },
  },
};
