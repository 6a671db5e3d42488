import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "digit-in-row",
    title: "The digit at a place in the row 1, 2, 3 and so on",
    entry: "solve",
    input: { n: int(1, 2 ** 31 - 1) },
    output: int(),
  }),
  examples: [[4], [13]],
  right: [(n: number) => {
    let width = 1, first = 1;
    while (n > 9 * first * width) {
      n -= 9 * first * width;
      width++;
      first *= 10;
    }
    return Number(String(first + Math.floor((n - 1) / width))[(n - 1) % width]);
  }, (n: number) => {
    const written = (last: number) => {
      let sum = 0;
      for (let power = 1; power <= last; power *= 10) sum += last - power + 1;
      return sum;
    };
    let lo = 1, hi = n;
    while (lo < hi) {
      const mid = Math.floor((lo + hi) / 2);
      if (written(mid) < n) lo = mid + 1;
      else hi = mid;
    }
    return Math.floor(lo / 10 ** (written(lo) - n)) % 10;
  }],
  wrong: {
    "writes the whole row out": {
      solution: (n: number) => {
        let row = "";
        for (let i = 1; row.length < n; i++) row += i;
        return Number(row[n - 1]);
      },
      witness: () => [2_000_000_000],
    },
    "sly: moves on at the very last digit of a width": {
      solution: (n: number) => {
        if (n < 10) return n;
        let width = 1, first = 1;
        while (n >= 9 * first * width) {
          n -= 9 * first * width;
          width++;
          first *= 10;
        }
        return Number(String(first + Math.floor((n - 1) / width))[(n - 1) % width]);
      },
      witness: () => [189],
    },
    "sly: divides in single precision": {
      solution: (n: number) => {
        let width = 1, first = 1;
        while (n > 9 * first * width) {
          n -= 9 * first * width;
          width++;
          first *= 10;
        }
        return Number(String(first + Math.floor(Math.fround((n - 1) / width)))[(n - 1) % width]);
      },
      witness: () => [1_000_000_017],
    },
  },
};
