import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "tightest-span",
    title: "For each point, the length of the shortest span that holds it",
    entry: "solve",
    input: {
      spans: list(interval(int(1, 1e7)), [1, 100_000]),
      asked: list(int(1, 1e7), [1, 100_000]),
    },
    output: list(int()),
  }),
  examples: [[[[1, 6], [2, 4], [8, 12]], [3, 5, 7, 8]], [[[4, 9]], [5, 1]]],
  right: [(spans: number[][], asked: number[]) => {
    const points = Int32Array.from(new Set(asked)).sort(), n = points.length;
    const below = (x: number) => {
      let lo = 0, hi = n;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (points[mid] < x) lo = mid + 1;
        else hi = mid;
      }
      return lo;
    };
    const best = Array(n).fill(-1), next = Array.from({ length: n + 1 }, (_, i) => i);
    const find = (x: number) => {
      while (next[x] !== x) x = next[x] = next[next[x]];
      return x;
    };
    for (const [from, to] of spans.sort((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
      for (let i = find(below(from)); i < n && points[i] <= to; i = find(i)) {
        best[i] = to - from + 1;
        next[i] = i + 1;
      }
    }
    return asked.map((x) => best[below(x)]);
  }, (spans: number[][], asked: number[]) => {
    const points = Int32Array.from(new Set(asked)).sort(), n = points.length;
    const below = (x: number) => {
      let lo = 0, hi = n;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (points[mid] < x) lo = mid + 1;
        else hi = mid;
      }
      return lo;
    };
    const least = new Int32Array(2 * n).fill(1e9);
    for (const [from, to] of spans) {
      for (let l = below(from) + n, r = below(to + 1) + n; l < r; l >>= 1, r >>= 1) {
        if (l & 1) least[l] = Math.min(least[l++], to - from + 1);
        if (r & 1) least[--r] = Math.min(least[r], to - from + 1);
      }
    }
    for (let i = 2; i < 2 * n; i++) least[i] = Math.min(least[i], least[i >> 1]);
    return asked.map((x) => least[below(x) + n]).map((length) => length < 1e9 ? length : -1);
  }],
  wrong: {
    "leaves out the end of a span": {
      solution: (spans: number[][], asked: number[]) => {
        const points = Int32Array.from(new Set(asked)).sort(), n = points.length;
        const below = (x: number) => {
          let lo = 0, hi = n;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (points[mid] < x) lo = mid + 1;
            else hi = mid;
          }
          return lo;
        };
        const best = Array(n).fill(-1), next = Array.from({ length: n + 1 }, (_, i) => i);
        const find = (x: number) => {
          while (next[x] !== x) x = next[x] = next[next[x]];
          return x;
        };
        for (const [from, to] of spans.sort((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
          for (let i = find(below(from)); i < n && points[i] < to; i = find(i)) {
            best[i] = to - from + 1;
            next[i] = i + 1;
          }
        }
        return asked.map((x) => best[below(x)]);
      },
      witness: () => [[[1, 3]], [3]],
    },
    "sly: skips the answered points one by one": {
      solution: (spans: number[][], asked: number[]) => {
        const points = Int32Array.from(new Set(asked)).sort(), n = points.length;
        const below = (x: number) => {
          let lo = 0, hi = n;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (points[mid] < x) lo = mid + 1;
            else hi = mid;
          }
          return lo;
        };
        const best = Array(n).fill(-1), next = Array.from({ length: n + 1 }, (_, i) => i);
        const find = (x: number) => {
          while (next[x] !== x) x = next[x];
          return x;
        };
        for (const [from, to] of spans.sort((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
          for (let i = find(below(from)); i < n && points[i] <= to; i = find(i)) {
            best[i] = to - from + 1;
            next[i] = i + 1;
          }
        }
        return asked.map((x) => best[below(x)]);
      },
      witness: () => [times(100_000, (i) => [1, 200_000 + i]), times(100_000, (i) => i + 1)],
    },
    "sly: takes the greatest length for none": {
      solution: (spans: number[][], asked: number[]) => {
        const points = Int32Array.from(new Set(asked)).sort(), n = points.length;
        const below = (x: number) => {
          let lo = 0, hi = n;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (points[mid] < x) lo = mid + 1;
            else hi = mid;
          }
          return lo;
        };
        const least = new Int32Array(2 * n).fill(1e7);
        for (const [from, to] of spans) {
          for (let l = below(from) + n, r = below(to + 1) + n; l < r; l >>= 1, r >>= 1) {
            if (l & 1) least[l] = Math.min(least[l++], to - from + 1);
            if (r & 1) least[--r] = Math.min(least[r], to - from + 1);
          }
        }
        for (let i = 2; i < 2 * n; i++) least[i] = Math.min(least[i], least[i >> 1]);
        return asked.map((x) => least[below(x) + n]).map((length) => length < 1e7 ? length : -1);
      },
      witness: () => [[[1, 1e7]], [5]],
    },
  },
};
