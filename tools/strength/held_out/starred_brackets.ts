import { bool, defineProblem, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "starred-brackets",
    title: "Whether brackets pair up if a star may be either one or nothing",
    entry: "solve",
    input: { s: word("()*", [1, 100]) },
    output: bool(),
  }),
  examples: [["(*)"], ["(*))"], ["(()"]],
  right: [(s: string) => {
    let low = 0, high = 0;
    for (const c of s) {
      low = Math.max(0, low + (c === "(" ? 1 : -1));
      high += c === ")" ? -1 : 1;
      if (high < 0) return false;
    }
    return low === 0;
  }, (s: string) => {
    const opens: number[] = [], stars: number[] = [];
    for (let i = 0; i < s.length; i++) {
      if (s[i] === "(") opens.push(i);
      else if (s[i] === "*") stars.push(i);
      else if ((opens.pop() ?? stars.pop()) === undefined) return false;
    }
    return opens.reverse().every((at) => (stars.pop() ?? -1) > at);
  }],
  wrong: {
    "lets a star close a later bracket": {
      solution: (s: string) => {
        const opens: number[] = [], stars: number[] = [];
        for (let i = 0; i < s.length; i++) {
          if (s[i] === "(") opens.push(i);
          else if (s[i] === "*") stars.push(i);
          else if ((opens.pop() ?? stars.pop()) === undefined) return false;
        }
        return opens.length <= stars.length;
      },
      witness: () => ["*("],
    },
    "sly: checks the place of only the last open bracket": {
      solution: (s: string) => {
        const opens: number[] = [], stars: number[] = [];
        for (let i = 0; i < s.length; i++) {
          if (s[i] === "(") opens.push(i);
          else if (s[i] === "*") stars.push(i);
          else if ((opens.pop() ?? stars.pop()) === undefined) return false;
        }
        return !opens.length || (opens.length <= stars.length && opens.at(-1)! < stars.at(-1)!);
      },
      witness: () => ["*((*"],
    },
    "sly: keeps the possible depths in 32 bits": {
      solution: (s: string) => {
        let depths = 1;
        for (const c of s) {
          if (c === "(") depths <<= 1;
          else if (c === ")") depths >>>= 1;
          else depths |= depths << 1 | depths >>> 1;
        }
        return (depths & 1) === 1;
      },
      witness: () => ["(".repeat(40) + ")".repeat(40)],
    },
  },
};
