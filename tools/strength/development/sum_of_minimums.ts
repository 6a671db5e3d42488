import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "sum-of-minimums",
    title: "The sum of every run's minimum, modulo 1,000,000,007",
    entry: "solve",
    input: { nums: list(int(1, 30_000), [1, 30_000]) },
    output: int(),
  }),
  examples: [[[3, 1, 2, 4]], [[11, 81, 94, 43, 3]]],
  right: [(a: number[]) => {
    const st: number[] = [];
    let sum = 0;
    for (let i = 0; i <= a.length; i++) {
      while (st.length && a[st.at(-1)!] >= (a[i] ?? 0)) {
        const k = st.pop()!;
        sum = (sum + a[k] * (i - k) * (k - (st.at(-1) ?? -1))) % 1_000_000_007;
      }
      st.push(i);
    }
    return sum;
  }, (a: number[]) => {
    const before: number[] = [], ending: number[] = [];
    let sum = 0;
    a.forEach((x, i) => {
      let j = i - 1;
      while (j >= 0 && a[j] > x) j = before[j];
      before[i] = j;
      ending[i] = (ending[j] ?? 0) + x * (i - j);
      sum += ending[i];
    });
    return sum % 1_000_000_007;
  }],
  wrong: {
    "forgets the modulus": {
      solution: (a: number[]) => {
        const before: number[] = [], ending: number[] = [];
        let sum = 0;
        a.forEach((x, i) => {
          let j = i - 1;
          while (j >= 0 && a[j] > x) j = before[j];
          before[i] = j;
          ending[i] = (ending[j] ?? 0) + x * (i - j);
          sum += ending[i];
        });
        return sum;
      },
      witness: () => [times(300, () => 30_000)],
    },
    "sly: multiplies in 32 bits": {
      solution: (a: number[]) => {
        const st: number[] = [];
        let sum = 0;
        for (let i = 0; i <= a.length; i++) {
          while (st.length && a[st.at(-1)!] >= (a[i] ?? 0)) {
            const k = st.pop()!;
            sum = (sum + Math.imul(a[k], (i - k) * (k - (st.at(-1) ?? -1)))) % 1_000_000_007;
          }
          st.push(i);
        }
        return sum;
      },
      witness: () => [times(1001, (i) => i === 500 ? 29_999 : 30_000)],
    },
    "sly: keeps stack indices in a ring of 4096": {
      solution: (a: number[]) => {
        const st: number[] = [];
        let sum = 0;
        for (let i = 0; i <= a.length; i++) {
          while (st.length && a[st.at(-1)!] >= (a[i] ?? 0)) {
            const k = st.pop()!;
            sum = (sum + a[k] * (i - k) * (k - (st.at(-1) ?? -1))) % 1_000_000_007;
          }
          st.push(i);
          if (st.length > 4096) st.shift();
        }
        return sum;
      },
      witness: () => [times(5000, (i) => i + 1)],
    },
  },
};
