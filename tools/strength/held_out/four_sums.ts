import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "four-sums",
    title: "Every different choice of four numbers with a given sum",
    entry: "solve",
    input: { nums: list(int(-1e9, 1e9), [1, 200]), target: int(-1e9, 1e9) },
    output: unordered(list(list(int())), 2),
  }),
  examples: [[[3, 0, -3, 0, -1, 1], 0], [[4, 4, 4, 4, 4], 16]],
  right: [(nums: number[], target: number) => {
    const a = nums.toSorted((x, y) => x - y), n = a.length, out: number[][] = [];
    for (let i = 0; i < n; i++) {
      if (i && a[i] === a[i - 1]) continue;
      for (let j = i + 1; j < n; j++) {
        if (j > i + 1 && a[j] === a[j - 1]) continue;
        for (let l = j + 1, r = n - 1; l < r;) {
          const sum = a[i] + a[j] + a[l] + a[r];
          if (sum > target) r--;
          else if (sum < target) l++;
          else {
            out.push([a[i], a[j], a[l], a[r]]);
            for (const was = a[l]; l < r && a[l] === was;) l++;
          }
        }
      }
    }
    return out;
  }, (nums: number[], target: number) => {
    const a = nums.toSorted((x, y) => x - y), last = new Map(a.map((x, i) => [x, i]));
    const found = new Map<unknown, number[]>();
    for (let i = 0; i < a.length; i++) {
      for (let j = i + 1; j < a.length; j++) {
        for (let k = j + 1; k < a.length; k++) {
          if (k > j + 1 && a[k] === a[k - 1]) continue;
          const at = last.get(target - a[i] - a[j] - a[k]) ?? -1;
          if (at <= k) continue;
          const four = [a[i], a[j], a[k], a[at]];
          found.set(four.join(), four);
        }
      }
    }
    return [...found.values()];
  }],
  wrong: {
    "stops once the first number passes the target": {
      solution: (nums: number[], target: number) => {
        const a = nums.toSorted((x, y) => x - y), n = a.length, out: number[][] = [];
        for (let i = 0; i < n && a[i] <= target; i++) {
          if (i && a[i] === a[i - 1]) continue;
          for (let j = i + 1; j < n; j++) {
            if (j > i + 1 && a[j] === a[j - 1]) continue;
            for (let l = j + 1, r = n - 1; l < r;) {
              const sum = a[i] + a[j] + a[l] + a[r];
              if (sum > target) r--;
              else if (sum < target) l++;
              else {
                out.push([a[i], a[j], a[l], a[r]]);
                for (const was = a[l]; l < r && a[l] === was;) l++;
              }
            }
          }
        }
        return out;
      },
      witness: () => [[-5, -4, -3, -2], -14],
    },
    "sly: adds in 32 bits": {
      solution: (nums: number[], target: number) => {
        const a = nums.toSorted((x, y) => x - y), n = a.length, out: number[][] = [];
        for (let i = 0; i < n; i++) {
          if (i && a[i] === a[i - 1]) continue;
          for (let j = i + 1; j < n; j++) {
            if (j > i + 1 && a[j] === a[j - 1]) continue;
            for (let l = j + 1, r = n - 1; l < r;) {
              const sum = (a[i] + a[j] + a[l] + a[r]) | 0;
              if (sum > target) r--;
              else if (sum < target) l++;
              else {
                out.push([a[i], a[j], a[l], a[r]]);
                for (const was = a[l]; l < r && a[l] === was;) l++;
              }
            }
          }
        }
        return out;
      },
      witness: () => [[1e9, 1e9, 1e9, 1e9], -294_967_296],
    },
    "sly: tells choices apart by a hash": {
      solution: (nums: number[], target: number) => {
        const a = nums.toSorted((x, y) => x - y), last = new Map(a.map((x, i) => [x, i]));
        const found = new Map<unknown, number[]>();
        for (let i = 0; i < a.length; i++) {
          for (let j = i + 1; j < a.length; j++) {
            for (let k = j + 1; k < a.length; k++) {
              if (k > j + 1 && a[k] === a[k - 1]) continue;
              const at = last.get(target - a[i] - a[j] - a[k]) ?? -1;
              if (at <= k) continue;
              const four = [a[i], a[j], a[k], a[at]];
              found.set(four.reduce((hash, x) => hash * 31 + x, 0), four);
            }
          }
        }
        return [...found.values()];
      },
      witness: () => [[0, 1, 100, 200, 2, 68, 231], 301],
    },
  },
};
