import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "most-events",
    title: "The most events attended, each on one of its days",
    entry: "solve",
    input: { events: list(interval(int(1, 1e5)), [1, 100_000]) },
    output: int(),
  }),
  examples: [[[[1, 2], [2, 3], [3, 4]]], [[[1, 2], [2, 3], [3, 4], [1, 2]]]],
  right: [(a: number[][]) => {
    const up = new Map<number, number>();
    let count = 0;
    for (const [from, to] of a.sort((p, q) => p[1] - q[1])) {
      let day = from;
      const path = [];
      for (; up.has(day); day = up.get(day)!) path.push(day);
      for (const d of path) up.set(d, day);
      if (day > to) continue;
      up.set(day, day + 1);
      count++;
    }
    return count;
  }, (a: number[][]) => {
    a.sort((p, q) => p[0] - q[0]);
    const heap: number[] = [];
    let count = 0;
    for (let day = 1, i = 0; i < a.length || heap.length; day++) {
      if (!heap.length) day = a[i][0];
      for (; a[i]?.[0] === day; i++) {
        let k = heap.length;
        for (; k && heap[(k - 1) >> 1] > a[i][1]; k = (k - 1) >> 1) heap[k] = heap[(k - 1) >> 1];
        heap[k] = a[i][1];
      }
      while (heap.length) {
        const top = heap[0], x = heap.pop()!;
        let k = 0;
        for (let c = 1; c < heap.length; k = c, c = 2 * k + 1) {
          if (heap[c + 1] < heap[c]) c++;
          if (heap[c] >= x) break;
          heap[k] = heap[c];
        }
        if (heap.length) heap[k] = x;
        if (top < day) continue;
        count++;
        break;
      }
    }
    return count;
  }],
  wrong: {
    "takes events by their start": {
      solution: (a: number[][]) => {
        const up = new Map<number, number>();
        let count = 0;
        for (const [from, to] of a.sort((p, q) => p[0] - q[0] || p[1] - q[1])) {
          let day = from;
          const path = [];
          for (; up.has(day); day = up.get(day)!) path.push(day);
          for (const d of path) up.set(d, day);
          if (day > to) continue;
          up.set(day, day + 1);
          count++;
        }
        return count;
      },
      witness: () => [[[1, 3], [1, 3], [2, 2]]],
    },
    "sly: scans a set for each free day": {
      solution: (a: number[][]) => {
        const used = new Set<number>();
        for (const [from, to] of a.sort((p, q) => p[1] - q[1])) {
          let day = from;
          while (used.has(day)) day++;
          if (day <= to) used.add(day);
        }
        return used.size;
      },
      witness: () => [times(100_000, () => [1, 100_000])],
    },
    "sly: stops the calendar before its last day": {
      solution: (a: number[][]) => {
        const up = new Map<number, number>();
        let count = 0;
        for (const [from, to] of a.sort((p, q) => p[1] - q[1])) {
          let day = from;
          const path = [];
          for (; up.has(day); day = up.get(day)!) path.push(day);
          for (const d of path) up.set(d, day);
          if (day > to || day >= 1e5) continue;
          up.set(day, day + 1);
          count++;
        }
        return count;
      },
      witness: () => [[[100_000, 100_000]]],
    },
  },
};
