import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, interval, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 50_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "best-paid-jobs",
    title: "The most pay from jobs that do not overlap",
    entry: "solve",
    input: {
      spans: list(interval(int(1, 1e9), { distinct: true }), n),
      pays: list(int(1, 1e4), n),
    },
    output: int(),
  }),
  examples: [[[[1, 2], [3, 5], [4, 6]], [50, 10, 70]], [[[1, 2], [1, 3], [1, 4]], [5, 6, 4]]],
  right: [(spans: number[][], pays: number[]) => {
    const jobs = spans.map((s, i) => [...s, pays[i]]).sort((p, q) => p[1] - q[1]);
    const best = [0];
    jobs.forEach(([from, , pay], i) => {
      let lo = 0, hi = i;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (jobs[mid][1] <= from) lo = mid + 1;
        else hi = mid;
      }
      best.push(Math.max(best[i], best[lo] + pay));
    });
    return best.at(-1);
  }, (spans: number[][], pays: number[]) => {
    const marks = spans.flatMap(([from, to], i) => [[from, 1, i], [to, 0, i]]).sort((p, q) =>
      p[0] - q[0] || p[1] - q[1]
    );
    let best = 0;
    for (const [, starts, i] of marks) {
      if (starts) pays[i] += best;
      else best = Math.max(best, pays[i]);
    }
    return best;
  }],
  wrong: {
    "treats touching jobs as overlapping": {
      solution: (spans: number[][], pays: number[]) => {
        const jobs = spans.map((s, i) => [...s, pays[i]]).sort((p, q) => p[1] - q[1]);
        const best = [0];
        jobs.forEach(([from, , pay], i) => {
          let lo = 0, hi = i;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (jobs[mid][1] < from) lo = mid + 1;
            else hi = mid;
          }
          best.push(Math.max(best[i], best[lo] + pay));
        });
        return best.at(-1);
      },
      witness: () => [[[1, 2], [2, 3]], [1, 1]],
    },
    "sly: stops the search at the first equal end": {
      solution: (spans: number[][], pays: number[]) => {
        const jobs = spans.map((s, i) => [...s, pays[i]]).sort((p, q) => p[1] - q[1]);
        const best = [0];
        jobs.forEach(([from, , pay], i) => {
          let lo = 0, hi = i;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (jobs[mid][1] === from) lo = hi = mid + 1;
            else if (jobs[mid][1] < from) lo = mid + 1;
            else hi = mid;
          }
          best.push(Math.max(best[i], best[lo] + pay));
        });
        return best.at(-1);
      },
      witness: () => [[[1, 2], [1, 2], [1, 2], [2, 3]], [1, 1, 5, 1]],
    },
    "sly: looks back at most 2000 jobs": {
      solution: (spans: number[][], pays: number[]) => {
        const jobs = spans.map((s, i) => [...s, pays[i]]).sort((p, q) => p[1] - q[1]);
        const best = [0];
        jobs.forEach(([from, , pay], i) => {
          let lo = i;
          while (lo && jobs[lo - 1][1] > from) lo = i - lo < 2000 ? lo - 1 : 0;
          best.push(Math.max(best[i], best[lo] + pay));
        });
        return best.at(-1);
      },
      witness: () => [[[1, 2], ...times(2500, () => [1, 3]), [2, 4]], times(2502, () => 1)],
    },
  },
};
