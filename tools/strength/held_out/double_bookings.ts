import { bool, defineClass, int, interval } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const books = (
  ...spans: number[][]
) => [["Calendar", ...spans.map(() => "book")], [[], ...spans.map((span) => [span])]];

export const testProblem: TestProblem = {
  problem: defineClass({
    id: "double-bookings",
    title: "A calendar that refuses a third booking at any moment",
    entry: "Calendar",
    input: {},
    calls: [1, 1000],
    methods: {
      book: { input: { span: interval(int(0, 1e9), { distinct: true }) }, output: bool() },
    },
  }),
  examples: [books([10, 20], [50, 60], [10, 40], [5, 15])],
  right: [
    class {
      all: number[][] = [];
      twice: number[][] = [];
      book([from, to]: number[]) {
        if (this.twice.some(([a, b]) => a < to && from < b)) return false;
        for (const [a, b] of this.all) {
          if (a < to && from < b) {
            this.twice.push([Math.max(a, from), Math.min(b, to)]);
          }
        }
        this.all.push([from, to]);
        return true;
      }
    },
    class {
      marks: number[][] = [];
      book([from, to]: number[]) {
        const marks = [...this.marks, [from, 1], [to, -1]].sort((p, q) =>
          p[0] - q[0] || p[1] - q[1]
        );
        let open = 0;
        for (const [, step] of marks) if ((open += step) > 2) return false;
        this.marks = marks;
        return true;
      }
    },
  ],
  wrong: {
    "refuses on meeting any two bookings": {
      solution: class {
        all: number[][] = [];
        book([from, to]: number[]) {
          if (this.all.filter(([a, b]) => a < to && from < b).length > 1) return false;
          this.all.push([from, to]);
          return true;
        }
      },
      witness: () => books([1, 2], [3, 4], [1, 4]),
    },
    "keeps a refused booking": {
      solution: class {
        marks: number[][] = [];
        book([from, to]: number[]) {
          const marks = [...this.marks, [from, 1], [to, -1]].sort((p, q) =>
            p[0] - q[0] || p[1] - q[1]
          );
          this.marks = marks;
          let open = 0;
          for (const [, step] of marks) if ((open += step) > 2) return false;
          return true;
        }
      },
      witness: () => books([1, 2], [1, 2], [1, 2], [5, 6]),
    },
    "sly: compares only neighbours among the bookings that it meets": {
      solution: class {
        all: number[][] = [];
        book([from, to]: number[]) {
          const met = this.all.filter(([a, b]) => a < to && from < b);
          if (met.some(([a, b], i) => met.slice(i + 1, i + 3).some(([c, d]) => a < d && c < b))) {
            return false;
          }
          this.all.push([from, to]);
          return true;
        }
      },
      witness: () => books([1, 2], [3, 4], [5, 6], [1, 2], [1, 6]),
    },
  },
};
