import { defineProblem, int, only, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const fits = (part: string) => part !== "" && Number(part) < 2 ** 31;
const version = only(
  word("0123456789.", [1, 500]),
  "numbers of 32 bits with dots between them",
  (text) => text.split(".").every(fits),
  (text) =>
    text.split(".").filter(Boolean).map((part) => fits(part) ? part : part.slice(0, 9)).join(".") ||
    "0",
);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "newer-version",
    title: "Which of two dotted version numbers is newer",
    entry: "solve",
    input: { a: version, b: version },
    output: int(),
  }),
  examples: [["1.3", "1.12"], ["2.01", "2.001"], ["3.1", "3.0.0"]],
  right: [(a: string, b: string) => {
    const x = a.split(".").map(Number), y = b.split(".").map(Number);
    for (let i = 0; i < Math.max(x.length, y.length); i++) {
      const gap = (x[i] ?? 0) - (y[i] ?? 0);
      if (gap) return Math.sign(gap);
    }
    return 0;
  }, (a: string, b: string) => {
    const [x, y] = [a, b].map((text) =>
      text.split(".").map((part) => part.replace(/^0+/, "").padStart(10, "0")).join("").padEnd(
        2500,
        "0",
      )
    );
    return x < y ? -1 : x > y ? 1 : 0;
  }],
  wrong: {
    "takes the longer of two equal versions for newer": {
      solution: (a: string, b: string) => {
        const x = a.split(".").map(Number), y = b.split(".").map(Number);
        for (let i = 0; i < Math.min(x.length, y.length); i++) {
          const gap = (x[i] ?? 0) - (y[i] ?? 0);
          if (gap) return Math.sign(gap);
        }
        return Math.sign(x.length - y.length);
      },
      witness: () => ["1.0", "1"],
    },
    "sly: folds each version into one fraction": {
      solution: (a: string, b: string) => {
        const [x, y] = [a, b].map((text) =>
          text.split(".").reduceRight((rest, part) => Number(part) + rest / 2 ** 31, 0)
        );
        return Math.sign(x - y);
      },
      witness: () => ["1.0.0.1", "1.0.0.2"],
    },
    "sly: pads parts without dropping their leading zeros": {
      solution: (a: string, b: string) => {
        const [x, y] = [a, b].map((text) =>
          text.split(".").map((part) => part.padStart(10, "0")).join("").padEnd(2500, "0")
        );
        return x < y ? -1 : x > y ? 1 : 0;
      },
      witness: () => ["1.000000000002", "1.1"],
    },
  },
};
