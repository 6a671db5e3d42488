import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-sweets",
    title: "The fewest sweets, where a higher mark than a neighbour gets more",
    entry: "solve",
    input: { marks: list(int(0, 20_000), [1, 20_000]) },
    output: int(),
  }),
  examples: [[[1, 0, 2]], [[4]]],
  right: [
    (marks: number[]) => {
      const given = new Int32Array(marks.length).fill(1);
      for (let i = 1; i < marks.length; i++) {
        if (marks[i] > marks[i - 1]) given[i] = given[i - 1] + 1;
      }
      for (let i = marks.length - 2; i >= 0; i--) {
        if (marks[i] > marks[i + 1]) given[i] = Math.max(given[i], given[i + 1] + 1);
      }
      return given.reduce((a, b) => a + b);
    },
    (marks: number[]) => {
      const given = marks.map(() => 0);
      for (const i of [...marks.keys()].sort((a, b) => marks[a] - marks[b])) {
        given[i] = 1 +
          Math.max(
            marks[i - 1] < marks[i] ? given[i - 1] : 0,
            marks[i + 1] < marks[i] ? given[i + 1] : 0,
          );
      }
      return given.reduce((a, b) => a + b);
    },
  ],
  wrong: {
    "the second pass overwrites the first": {
      solution: (marks: number[]) => {
        const given = new Int32Array(marks.length).fill(1);
        for (let i = 1; i < marks.length; i++) {
          if (marks[i] > marks[i - 1]) given[i] = given[i - 1] + 1;
        }
        for (let i = marks.length - 2; i >= 0; i--) {
          if (marks[i] > marks[i + 1]) given[i] = given[i + 1] + 1;
        }
        return given.reduce((a, b) => a + b);
      },
      witness: () => [[1, 2, 3, 1]],
    },
    "sorts the marks as text": {
      solution: (marks: number[]) => {
        const given = marks.map(() => 0);
        for (
          const i of [...marks.keys()].sort((a, b) => `${marks[a]}`.localeCompare(`${marks[b]}`))
        ) {
          given[i] = 1 +
            Math.max(
              marks[i - 1] < marks[i] ? given[i - 1] : 0,
              marks[i + 1] < marks[i] ? given[i + 1] : 0,
            );
        }
        return given.reduce((a, b) => a + b);
      },
      witness: () => [[9, 10]],
    },
    "repairs at most 5,000 places back": {
      solution: (marks: number[]) => {
        const given = new Int32Array(marks.length).fill(1);
        for (let i = 1; i < marks.length; i++) {
          if (marks[i] > marks[i - 1]) given[i] = given[i - 1] + 1;
        }
        for (let i = marks.length - 2; i >= 0; i--) {
          if (marks[i] > marks[i + 1] && given[i + 1] <= 5000) {
            given[i] = Math.max(given[i], given[i + 1] + 1);
          }
        }
        return given.reduce((a, b) => a + b);
      },
      witness: () => [times(6000, (i) => 6000 - i)],
    },
  },
};
