import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "largest-xor",
    title: "The largest exclusive or of two numbers",
    entry: "solve",
    input: { nums: list(int(0, 2 ** 31 - 1), [1, 200_000]) },
    output: int(),
  }),
  examples: [[[3, 10, 5, 25, 2, 8]], [[0]]],
  right: [(a: number[]) => {
    let best = 0;
    for (let bit = 30; bit >= 0; bit--) {
      const tops = new Set(a.map((x) => x >> bit)), want = best * 2 + 1;
      best = [...tops].some((x) => tops.has(x ^ want)) ? want : want - 1;
    }
    return best;
  }, (a: number[]) => {
    const next = new Int32Array(a.length * 62 + 2);
    let used = 0, best = 0;
    for (const x of a) {
      let p = 0, q = 0, got = 0;
      for (let bit = 30; bit >= 0; bit--) {
        const b = x >> bit & 1;
        p = next[2 * p + b] ||= ++used;
        const other = next[2 * q + 1 - b];
        got = got * 2 + (other ? 1 : 0);
        q = other || next[2 * q + b];
      }
      best = Math.max(best, got);
    }
    return best;
  }],
  wrong: {
    "starts one bit too low": {
      solution: (a: number[]) => {
        let best = 0;
        for (let bit = 29; bit >= 0; bit--) {
          const tops = new Set(a.map((x) => x >> bit)), want = best * 2 + 1;
          best = [...tops].some((x) => tops.has(x ^ want)) ? want : want - 1;
        }
        return best;
      },
      witness: () => [[0, 2 ** 30]],
    },
    "sly: pairs only the 200 largest with the rest": {
      solution: (a: number[]) => {
        const all = [...new Set(a)].sort((x, y) => y - x);
        let best = 0;
        for (const x of all.slice(0, 200)) for (const y of all) best = Math.max(best, x ^ y);
        return best;
      },
      witness: () => [[1023, 1024, ...times(300, (i) => 2047 - i)]],
    },
    "sly: finds the top bit by a rounded-up logarithm": {
      solution: (a: number[]) => {
        let best = 0;
        for (
          let bit = Math.ceil(Math.log2(a.reduce((x, y) => Math.max(x, y)))) - 1;
          bit >= 0;
          bit--
        ) {
          const tops = new Set(a.map((x) => x >> bit)), want = best * 2 + 1;
          best = [...tops].some((x) => tops.has(x ^ want)) ? want : want - 1;
        }
        return best;
      },
      witness: () => [[1, 8]],
    },
  },
};
