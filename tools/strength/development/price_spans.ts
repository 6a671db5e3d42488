import { times } from "@shared/authoring/lists.ts";
import { defineClass, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "price-spans",
    title: "For each price, how many days back none was higher",
    entry: "Solve",
    input: {},
    calls: [1, 10_000],
    methods: { next: { input: { price: int(1, 100_000) }, output: int() } },
  }),
  examples: [[["Solve", "next", "next"], [[], [3], [5]]]],
  right: [
    class {
      open: number[][] = [];
      next(price: number): number {
        let span = 1;
        while (this.open.length > 0 && this.open.at(-1)![0] <= price) span += this.open.pop()![1];
        this.open.push([price, span]);
        return span;
      }
    },
    class {
      prices: number[] = [];
      next(price: number): number {
        const last = this.prices.findLastIndex((earlier) => earlier > price);
        return this.prices.push(price) - last - 1;
      }
    },
  ],
  wrong: {
    "an equal price ends the span": {
      solution: class {
        open: number[][] = [];
        next(price: number): number {
          let span = 1;
          while (this.open.length > 0 && this.open.at(-1)![0] < price) span += this.open.pop()![1];
          this.open.push([price, span]);
          return span;
        }
      },
      witness: () => [["Solve", "next", "next"], [[], [3], [3]]],
    },
    "keeps only 1,024 open days": {
      solution: class {
        open: number[][] = [];
        next(price: number): number {
          let span = 1;
          while (this.open.length > 0 && this.open.at(-1)![0] <= price) span += this.open.pop()![1];
          this.open.push([price, span]);
          if (this.open.length > 1024) this.open.shift();
          return span;
        }
      },
      witness: () => [["Solve", ...times(2000, () => "next")], [
        [],
        ...times(2000, (i) => [i < 1999 ? 5000 - i : 9000]),
      ]],
    },
    "a first guard that a price can equal": {
      solution: class {
        open = [[100_000, 1]];
        next(price: number): number {
          let span = 1;
          while (this.open.length > 0 && this.open.at(-1)![0] <= price) span += this.open.pop()![1];
          this.open.push([price, span]);
          return span;
        }
      },
      witness: () => [["Solve", "next"], [[], [100_000]]],
    },
  },
};
