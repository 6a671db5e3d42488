import { defineProblem, int, list, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "largest-join",
    title: "The largest number made by joining all the numbers",
    entry: "solve",
    input: { nums: list(int(0, 1e9), [1, 100]) },
    output: word("0123456789"),
  }),
  examples: [[[10, 2]], [[3, 30, 34, 5, 9]]],
  right: [(a: number[]) => {
    const s = a.map(String).sort((x, y) => (y + x).localeCompare(x + y)).join("");
    return s[0] === "0" ? "0" : s;
  }, (a: number[]) => {
    const key = (x: number) => String(x).repeat(20).slice(0, 20);
    return String(BigInt(a.sort((x, y) => key(y).localeCompare(key(x))).join("")));
  }],
  wrong: {
    "keeps a row of zeros": {
      solution: (a: number[]) => {
        const s = a.map(String).sort((x, y) => (y + x).localeCompare(x + y)).join("");
        return s;
      },
      witness: () => [[0, 0]],
    },
    "sly: repeats each number to ten digits": {
      solution: (a: number[]) => {
        const s = a.map(String).sort((x, y) => y.padEnd(10, y).localeCompare(x.padEnd(10, x))).join(
          "",
        );
        return s[0] === "0" ? "0" : s;
      },
      witness: () => [[1_111_121, 111_112]],
    },
    "sly: compares the joins as doubles": {
      solution: (a: number[]) => {
        const s = a.map(String).sort((x, y) => Number(y + x) - Number(x + y)).join("");
        return s[0] === "0" ? "0" : s;
      },
      witness: () => [[888_888_898, 88_888_889]],
    },
  },
};
