import { bool, defineProblem, LOWERCASE, size, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 50_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "same-shape",
    title: "Whether renaming letters one to one turns a word into another",
    entry: "solve",
    input: { a: word(LOWERCASE, n), b: word(LOWERCASE, n) },
    output: bool(),
  }),
  examples: [["egg", "add"], ["foo", "bar"]],
  right: [
    (a: string, b: string) => {
      const lastA = new Int32Array(128), lastB = new Int32Array(128);
      for (let i = 0; i < a.length; i++) {
        const x = a.charCodeAt(i), y = b.charCodeAt(i);
        if (lastA[x] !== lastB[y]) return false;
        lastA[x] = lastB[y] = i + 1;
      }
      return true;
    },
    (a: string, b: string) => {
      const shape = (text: string): string => {
        const ids = new Map<string, number>();
        return [...text].map((letter) => ids.get(letter) ?? ids.set(letter, ids.size).size - 1)
          .join();
      };
      return shape(a) === shape(b);
    },
  ],
  wrong: {
    "place 0 is taken for unseen": {
      solution: (a: string, b: string) => {
        const lastA = new Int32Array(128), lastB = new Int32Array(128);
        for (let i = 0; i < a.length; i++) {
          const x = a.charCodeAt(i), y = b.charCodeAt(i);
          if (lastA[x] !== lastB[y]) return false;
          lastA[x] = lastB[y] = i;
        }
        return true;
      },
      witness: () => ["aa", "ab"],
    },
    "numbers joined with no separator": {
      solution: (a: string, b: string) => {
        const shape = (text: string): string => {
          const ids = new Map<string, number>();
          return [...text].map((letter) => ids.get(letter) ?? ids.set(letter, ids.size).size - 1)
            .join("");
        };
        return shape(a) === shape(b);
      },
      witness: () => ["abcdefghijkbak", "abcdefghijkkba"],
    },
    "places in bytes": {
      solution: (a: string, b: string) => {
        const lastA = new Uint8Array(128), lastB = new Uint8Array(128);
        for (let i = 0; i < a.length; i++) {
          const x = a.charCodeAt(i), y = b.charCodeAt(i);
          if (lastA[x] !== lastB[y]) return false;
          lastA[x] = lastB[y] = i + 1;
        }
        return true;
      },
      witness: () => ["a".repeat(256) + "a", "a".repeat(256) + "b"],
    },
  },
};
