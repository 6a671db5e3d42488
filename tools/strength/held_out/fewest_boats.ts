import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const limit = size(1, 30_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-boats",
    title: "The fewest boats for two that carry everyone",
    entry: "solve",
    input: { weights: list(int(1, limit), [1, 50_000]), limit },
    output: int(),
  }),
  examples: [[[1, 2], 3], [[3, 2, 2, 1], 3], [[3, 5, 3, 4], 5]],
  right: [(a: number[], limit: number) => {
    a.sort((x, y) => x - y);
    let boats = 0;
    for (let i = 0, j = a.length - 1; i <= j; j--, boats++) if (a[i] + a[j] <= limit) i++;
    return boats;
  }, (a: number[], limit: number) => {
    a.sort((x, y) => y - x);
    const rooms: number[] = [];
    let boats = 0;
    for (const x of a) {
      if (rooms.at(-1)! >= x) rooms.pop();
      else {
        rooms.push(limit - x);
        boats++;
      }
    }
    return boats;
  }],
  wrong: {
    "seats more than two": {
      solution: (a: number[], limit: number) => {
        a.sort((x, y) => x - y);
        let boats = 0;
        for (let i = 0, j = a.length - 1; i <= j; j--, boats++) {
          for (let room = limit - a[j]; i < j && a[i] <= room; i++) {
            room -= a[i];
          }
        }
        return boats;
      },
      witness: () => [[1, 1, 1], 3],
    },
    "sorts as text": {
      solution: (a: number[], limit: number) => {
        a.sort();
        let boats = 0;
        for (let i = 0, j = a.length - 1; i <= j; j--, boats++) if (a[i] + a[j] <= limit) i++;
        return boats;
      },
      witness: () => [[1, 2, 9, 10], 11],
    },
    "sly: counts each weight in a byte": {
      solution: (a: number[], limit: number) => {
        const counts = new Uint8Array(limit + 1);
        for (const x of a) counts[x]++;
        a = [];
        counts.forEach((n, x) => a.push(...Array(n).fill(x)));
        let boats = 0;
        for (let i = 0, j = a.length - 1; i <= j; j--, boats++) if (a[i] + a[j] <= limit) i++;
        return boats;
      },
      witness: () => [times(300, () => 1), 2],
    },
  },
};
