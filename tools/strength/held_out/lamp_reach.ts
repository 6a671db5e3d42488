import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "lamp-reach",
    title: "The least reach with which the lamps light every house",
    entry: "solve",
    input: { houses: list(int(1, 1e9), [1, 30_000]), lamps: list(int(1, 1e9), [1, 30_000]) },
    output: int(),
  }),
  examples: [[[1, 3, 5], [3]], [[2, 4, 6, 9], [2, 8]]],
  right: [(houses: number[], lamps: number[]) => {
    houses.sort((a, b) => a - b);
    lamps.sort((a, b) => a - b);
    let j = 0, reach = 0;
    for (const x of houses) {
      while (j + 1 < lamps.length && Math.abs(lamps[j + 1] - x) <= Math.abs(lamps[j] - x)) j++;
      reach = Math.max(reach, Math.abs(lamps[j] - x));
    }
    return reach;
  }, (houses: number[], lamps: number[]) => {
    const h = Int32Array.from(houses).sort(), l = Int32Array.from(lamps).sort();
    let lo = 0, hi = 1e9;
    while (lo < hi) {
      const reach = Math.floor((lo + hi) / 2);
      let lit = 0;
      for (const x of l) while (lit < h.length && Math.abs(h[lit] - x) <= reach) lit++;
      if (lit === h.length) hi = reach;
      else lo = reach + 1;
    }
    return lo;
  }],
  wrong: {
    "takes the houses to be in order": {
      solution: (houses: number[], lamps: number[]) => {
        lamps.sort((a, b) => a - b);
        let j = 0, reach = 0;
        for (const x of houses) {
          while (j + 1 < lamps.length && Math.abs(lamps[j + 1] - x) <= Math.abs(lamps[j] - x)) j++;
          reach = Math.max(reach, Math.abs(lamps[j] - x));
        }
        return reach;
      },
      witness: () => [[9, 1], [1, 9]],
    },
    "sly: stalls at two lamps in one place": {
      solution: (houses: number[], lamps: number[]) => {
        houses.sort((a, b) => a - b);
        lamps.sort((a, b) => a - b);
        let j = 0, reach = 0;
        for (const x of houses) {
          while (j + 1 < lamps.length && Math.abs(lamps[j + 1] - x) < Math.abs(lamps[j] - x)) j++;
          reach = Math.max(reach, Math.abs(lamps[j] - x));
        }
        return reach;
      },
      witness: () => [[9], [1, 1, 9]],
    },
    "sly: searches no further than the last house": {
      solution: (houses: number[], lamps: number[]) => {
        const h = Int32Array.from(houses).sort(), l = Int32Array.from(lamps).sort();
        let lo = 0, hi = h.at(-1)!;
        while (lo < hi) {
          const reach = Math.floor((lo + hi) / 2);
          let lit = 0;
          for (const x of l) while (lit < h.length && Math.abs(h[lit] - x) <= reach) lit++;
          if (lit === h.length) hi = reach;
          else lo = reach + 1;
        }
        return lo;
      },
      witness: () => [[1, 2], [50]],
    },
  },
};
