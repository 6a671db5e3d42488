import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "warmer-day",
    title: "How many days until a warmer one",
    entry: "solve",
    input: { days: list(int(30, 100), [1, 100_000]) },
    output: list(int()),
  }),
  examples: [[[50, 40, 45, 60]], [[70, 60]]],
  right: [
    (days: number[]) => {
      const waits = days.map(() => 0), open: number[] = [];
      days.forEach((heat, day) => {
        while (open.length > 0 && days[open.at(-1)!] < heat) {
          const from = open.pop()!;
          waits[from] = day - from;
        }
        open.push(day);
      });
      return waits;
    },
    (days: number[]) => {
      const next = Array(102).fill(Infinity), waits = days.map(() => 0);
      for (let day = days.length - 1; day >= 0; day--) {
        let first = Infinity;
        for (let heat = days[day] + 1; heat <= 100; heat++) first = Math.min(first, next[heat]);
        if (first < Infinity) waits[day] = first - day;
        next[days[day]] = day;
      }
      return waits;
    },
  ],
  wrong: {
    "forgets the top of the range": {
      solution: (days: number[]) => {
        const next = Array(102).fill(Infinity), waits = days.map(() => 0);
        for (let day = days.length - 1; day >= 0; day--) {
          let first = Infinity;
          for (let heat = days[day] + 1; heat < 100; heat++) first = Math.min(first, next[heat]);
          if (first < Infinity) waits[day] = first - day;
          next[days[day]] = day;
        }
        return waits;
      },
      witness: () => [[99, 100]],
    },
    "an old limit stands for never": {
      solution: (days: number[]) => {
        const next = Array(102).fill(Infinity), waits = days.map(() => 0);
        for (let day = days.length - 1; day >= 0; day--) {
          let first = Infinity;
          for (let heat = days[day] + 1; heat <= 100; heat++) first = Math.min(first, next[heat]);
          if (first < 30_001) waits[day] = first - day;
          next[days[day]] = day;
        }
        return waits;
      },
      witness: () => [times(40_000, (i) => i === 39_999 ? 31 : 30)],
    },
    "scans ahead, with a shortcut for repeats": {
      solution: (days: number[]) => {
        const waits = days.map(() => 0), top = days.reduce((a, b) => Math.max(a, b));
        days.forEach((heat, day) => {
          if (heat === top) return;
          if (days[day - 1] === heat) return void (waits[day] = Math.max(0, waits[day - 1] - 1));
          waits[day] = days.slice(day).findIndex((later) => later > heat);
          waits[day] = Math.max(0, waits[day]);
        });
        return waits;
      },
      witness: () => [times(100_000, (i) => i === 99_999 ? 100 : 31 - i % 2)],
    },
  },
};
