import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-clips",
    title: "The fewest clips that cover the time from 0 to an end",
    entry: "solve",
    input: { clips: list(interval(int(0, 100)), [1, 100]), end: int(1, 100) },
    output: int(),
  }),
  examples: [[[[0, 3], [2, 7], [1, 4], [7, 10]], 10], [[[0, 1], [1, 3]], 6]],
  right: [(clips: number[][], end: number) => {
    const reach = Array(101).fill(0);
    for (const [from, to] of clips) reach[from] = Math.max(reach[from], to);
    let count = 0, covered = 0, far = 0;
    for (let at = 0; at < end; at++) {
      far = Math.max(far, reach[at]);
      if (at < covered) continue;
      if (far <= at) return -1;
      covered = far;
      count++;
    }
    return count;
  }, (clips: number[][], end: number) => {
    const never = Infinity, best = Array(end + 1).fill(never);
    best[0] = 0;
    for (const [from, to] of clips.toSorted((a, b) => a[0] - b[0])) {
      for (let at = from + 1; at <= Math.min(to, end); at++) {
        best[at] = Math.min(best[at], best[from] + 1);
      }
    }
    return best[end] < never ? best[end] : -1;
  }],
  wrong: {
    "keeps the last clip of each start": {
      solution: (clips: number[][], end: number) => {
        const reach = Array(101).fill(0);
        for (const [from, to] of clips) reach[from] = to;
        let count = 0, covered = 0, far = 0;
        for (let at = 0; at < end; at++) {
          far = Math.max(far, reach[at]);
          if (at < covered) continue;
          if (far <= at) return -1;
          covered = far;
          count++;
        }
        return count;
      },
      witness: () => [[[0, 5], [0, 2]], 5],
    },
    "sly: takes 100 clips for impossible": {
      solution: (clips: number[][], end: number) => {
        const never = 100, best = Array(end + 1).fill(never);
        best[0] = 0;
        for (const [from, to] of clips.toSorted((a, b) => a[0] - b[0])) {
          for (let at = from + 1; at <= Math.min(to, end); at++) {
            best[at] = Math.min(best[at], best[from] + 1);
          }
        }
        return best[end] < never ? best[end] : -1;
      },
      witness: () => [times(100, (i) => [i, i + 1]), 100],
    },
    "sly: goes through the clips three times in place of sorting": {
      solution: (clips: number[][], end: number) => {
        const never = Infinity, best = Array(end + 1).fill(never);
        best[0] = 0;
        for (const [from, to] of [...clips, ...clips, ...clips]) {
          for (let at = from + 1; at <= Math.min(to, end); at++) {
            best[at] = Math.min(best[at], best[from] + 1);
          }
        }
        return best[end] < never ? best[end] : -1;
      },
      witness: () => [[[3, 4], [2, 3], [1, 2], [0, 1]], 4],
    },
  },
};
