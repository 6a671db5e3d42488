import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "count-primes",
    title: "How many primes are below n",
    entry: "solve",
    input: { n: int(0, 5_000_000) },
    output: int(),
  }),
  examples: [[12], [0]],
  right: [
    (n: number) => {
      const crossed = new Uint8Array(n);
      let count = 0;
      for (let p = 2; p < n; p++) {
        if (crossed[p]) continue;
        count++;
        for (let m = p * p; m < n; m += p) crossed[m] = 1;
      }
      return count;
    },
    (n: number) => {
      const crossed = new Uint8Array(n);
      let count = Number(n > 2);
      for (let p = 3; p * p < n; p += 2) {
        if (!crossed[p]) { for (let m = p * p; m < n; m += 2 * p) crossed[m] = 1; }
      }
      for (let p = 3; p < n; p += 2) count += 1 - crossed[p];
      return count;
    },
  ],
  wrong: {
    "the square wraps at 32 bits": {
      solution: (n: number) => {
        const crossed = new Uint8Array(n);
        let count = 0;
        for (let p = 2; p < n; p++) {
          if (crossed[p]) continue;
          count++;
          for (let m = Math.imul(p, p) >>> 0; m < n; m += p) crossed[m] = 1;
        }
        return count;
      },
      witness: () => [1_000_000],
    },
    "misses the square just below n": {
      solution: (n: number) => {
        const crossed = new Uint8Array(n);
        let count = Number(n > 2);
        for (let p = 3; p * p < n - 1; p += 2) {
          if (!crossed[p]) {
            for (let m = p * p; m < n; m += 2 * p) crossed[m] = 1;
          }
        }
        for (let p = 3; p < n; p += 2) count += 1 - crossed[p];
        return count;
      },
      witness: () => [26],
    },
    "sieves with primes up to 2,200 only": {
      solution: (n: number) => {
        const crossed = new Uint8Array(n);
        let count = Number(n > 2);
        for (let p = 3; p * p < n && p < 2200; p += 2) {
          if (!crossed[p]) {
            for (let m = p * p; m < n; m += 2 * p) crossed[m] = 1;
          }
        }
        for (let p = 3; p < n; p += 2) count += 1 - crossed[p];
        return count;
      },
      witness: () => [5_000_000],
    },
  },
};
