import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "stations",
    title: "The fewest stops to reach a target, or -1",
    entry: "solve",
    input: {
      target: int(1, 1e9),
      fuel: int(1, 1e9),
      stations: list(tuple(int(1, 1e9), int(1, 1e9)), [0, 500]),
    },
    output: int(),
  }),
  examples: [[100, 10, [[10, 60], [20, 30], [30, 30], [60, 40]]]],
  right: [(target: number, fuel: number, stations: number[][]) => {
    let stops = 0;
    for (; fuel < target; stops++) {
      const near = stations.filter(([at]) => at <= fuel).sort((a, b) => b[1] - a[1]);
      if (near.length === 0) return -1;
      stations.splice(stations.indexOf(near[0]), 1);
      fuel += near[0][1];
    }
    return stops;
  }],
  wrong: {
    "gives up after 100 stops": {
      solution: (target: number, fuel: number, stations: number[][]) => {
        let stops = 0;
        for (; fuel < target; stops++) {
          const near = stations.filter(([at]) => at <= fuel).sort((a, b) => b[1] - a[1]);
          if (near.length === 0 || stops > 100) return -1;
          stations.splice(stations.indexOf(near[0]), 1);
          fuel += near[0][1];
        }
        return stops;
      },
      witness: () => [300, 1, times(300, (i) => [i + 1, 1])],
    },
    "remembers only a few passed stations": {
      solution: (target: number, fuel: number, stations: number[][]) => {
        let stops = 0;
        const passed = stations.filter(([at]) => at <= fuel).sort((a, b) => b[1] - a[1]).slice(16);
        stations = stations.filter((one) => !passed.includes(one));
        for (; fuel < target; stops++) {
          const near = stations.filter(([at]) => at <= fuel).sort((a, b) => b[1] - a[1]);
          if (near.length === 0) return -1;
          stations.splice(stations.indexOf(near[0]), 1);
          fuel += near[0][1];
        }
        return stops;
      },
      witness: () => [100, 50, times(40, (i) => [i + 1, 2])],
    },
  },
};
