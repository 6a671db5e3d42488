import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, only } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "colliding-rocks",
    title: "The rocks left after all collisions",
    entry: "solve",
    input: {
      rocks: list(only(int(-1000, 1000), "not zero", (x) => x !== 0, (x) => x || 1), [2, 10_000]),
    },
    output: list(int()),
  }),
  examples: [[[5, 10, -5]], [[8, -8]]],
  right: [(a: number[]) => {
    const st: number[] = [];
    for (const x of a) {
      while (x < 0 && st.at(-1)! > 0 && st.at(-1)! < -x) st.pop();
      if (x > 0 || !(st.at(-1)! > 0)) st.push(x);
      else if (st.at(-1) === -x) st.pop();
    }
    return st;
  }, (a: number[]) => {
    const left: number[] = [], right: number[] = [];
    for (let x of a) {
      if (x > 0) right.push(x);
      while (x < 0 && right.length) {
        const y = right.pop()!;
        if (y > -x) right.push(y);
        if (y >= -x) x = 0;
      }
      if (x < 0) left.push(x);
    }
    return left.concat(right);
  }],
  wrong: {
    "lets a rock fly on after a tie": {
      solution: (a: number[]) => {
        const left: number[] = [], right: number[] = [];
        for (let x of a) {
          if (x > 0) right.push(x);
          while (x < 0 && right.length) {
            const y = right.pop()!;
            if (y > -x) right.push(y);
            if (y > -x || y === -x && !right.length) x = 0;
          }
          if (x < 0) left.push(x);
        }
        return left.concat(right);
      },
      witness: () => [[1, 2, -2]],
    },
    "treats rocks that fly apart as colliding": {
      solution: (a: number[]) => {
        const st: number[] = [];
        for (const x of a) {
          while (x < 0 && st.at(-1)! > 0 && st.at(-1)! < -x) st.pop();
          if (x > 0 && st.at(-1) === -x) st.pop();
          else if (x > 0 || !(st.at(-1)! > 0)) st.push(x);
          else if (st.at(-1) === -x) st.pop();
        }
        return st;
      },
      witness: () => [[-3, 3]],
    },
    "sly: stops after 1000 rounds": {
      solution: (a: number[]) => {
        for (let round = 0; round < 1000; round++) {
          const b: number[] = [];
          for (let i = 0; i < a.length; i++) {
            if (a[i] > 0 && a[i + 1] < 0) {
              const d = a[i] + a[i + 1];
              if (d) b.push(d > 0 ? a[i] : a[i + 1]);
              i++;
            } else b.push(a[i]);
          }
          if (b.length === a.length) break;
          a = b;
        }
        return a;
      },
      witness: () => [[...times(1500, () => 1), -2]],
    },
  },
};
