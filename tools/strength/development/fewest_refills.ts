import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-refills",
    title: "The fewest stops for fuel on the way to a goal",
    entry: "solve",
    input: {
      goal: int(1, 1e9),
      fuel: int(1, 1e9),
      stops: list(tuple(int(1, 1e9), int(1, 1e9 - 1)), [0, 500]),
    },
    output: int(),
    promise: "the stops lie in rising order before the goal",
    where: ({ goal, stops }) => stops.every(([at], i) => at < (stops[i + 1]?.[0] ?? goal)),
    repair: ({ goal, fuel, stops }) => ({
      goal,
      fuel,
      stops: [...new Map(stops.map(([at, gas]) => [at % goal, gas]))].filter(([at]) => at > 0).sort(
        (p, q) => p[0] - q[0],
      ),
    }),
  }),
  examples: [[1, 1, []], [100, 10, [[10, 60], [20, 30], [30, 30], [60, 40]]]],
  right: [(goal: number, fuel: number, stops: number[][]) => {
    const far = [fuel];
    for (const [at, gas] of stops) {
      far.push(-1);
      for (let i = far.length - 2; i >= 0; i--) {
        if (far[i] >= at) far[i + 1] = Math.max(far[i + 1], far[i] + gas);
      }
    }
    return far.findIndex((x) => x >= goal);
  }, (goal: number, fuel: number, stops: number[][]) => {
    const seen: number[] = [];
    let i = 0, count = 0;
    while (fuel < goal) {
      while (i < stops.length && stops[i][0] <= fuel) seen.push(stops[i++][1]);
      if (!seen.length) return -1;
      seen.sort((x, y) => x - y);
      fuel += seen.pop()!;
      count++;
    }
    return count;
  }],
  wrong: {
    "forgets the stops that it passed": {
      solution: (goal: number, fuel: number, stops: number[][]) => {
        const seen: number[] = [];
        let i = 0, count = 0;
        while (fuel < goal) {
          while (i < stops.length && stops[i][0] <= fuel) seen.push(stops[i++][1]);
          if (!seen.length) return -1;
          seen.sort((x, y) => x - y);
          fuel += seen.pop()!;
          count++;
          seen.length = 0;
        }
        return count;
      },
      witness: () => [10, 2, [[1, 4], [2, 4]]],
    },
    "fills up twice at one stop": {
      solution: (goal: number, fuel: number, stops: number[][]) => {
        const far = [fuel];
        for (const [at, gas] of stops) {
          far.push(-1);
          for (let i = 0; i < far.length - 1; i++) {
            if (far[i] >= at) far[i + 1] = Math.max(far[i + 1], far[i] + gas);
          }
        }
        return far.findIndex((x) => x >= goal);
      },
      witness: () => [10, 2, [[1, 1], [2, 4]]],
    },
    "sly: keeps only the hundred best stops in hand": {
      solution: (goal: number, fuel: number, stops: number[][]) => {
        const seen: number[] = [];
        let i = 0, count = 0;
        while (fuel < goal) {
          while (i < stops.length && stops[i][0] <= fuel) seen.push(stops[i++][1]);
          if (!seen.length) return -1;
          seen.sort((x, y) => x - y);
          seen.splice(0, seen.length - 100);
          fuel += seen.pop()!;
          count++;
        }
        return count;
      },
      witness: () => [450, 300, times(200, (i) => [i + 1, 1])],
    },
  },
};
