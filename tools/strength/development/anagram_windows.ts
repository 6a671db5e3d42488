import { defineProblem, int, list, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "anagram-windows",
    title: "Where a text has a rearrangement of a word",
    entry: "solve",
    input: { text: word(LOWERCASE, [1, 30_000]), key: word(LOWERCASE, [1, 30_000]) },
    output: list(int()),
  }),
  examples: [["cbaebac", "abc"], ["a", "b"]],
  right: [
    (text: string, key: string) => {
      const owed = new Int32Array(128), found: number[] = [];
      for (const letter of key) owed[letter.charCodeAt(0)]++;
      for (let i = 0; i < text.length; i++) {
        owed[text.charCodeAt(i)]--;
        if (i >= key.length) owed[text.charCodeAt(i - key.length)]++;
        if (i >= key.length - 1 && owed.every((n) => n === 0)) found.push(i - key.length + 1);
      }
      return found;
    },
    (text: string, key: string) => {
      const have = Array(26).fill(0), want = Array(26).fill(0), found: number[] = [];
      for (const letter of key) want[letter.charCodeAt(0) - 97]++;
      for (let i = 0; i < text.length; i++) {
        have[text.charCodeAt(i) - 97]++;
        if (i >= key.length) have[text.charCodeAt(i - key.length) - 97]--;
        if (i >= key.length - 1 && have.join() === want.join()) found.push(i - key.length + 1);
      }
      return found;
    },
  ],
  wrong: {
    "counts joined with no separator": {
      solution: (text: string, key: string) => {
        const have = Array(26).fill(0), want = Array(26).fill(0), found: number[] = [];
        for (const letter of key) want[letter.charCodeAt(0) - 97]++;
        for (let i = 0; i < text.length; i++) {
          have[text.charCodeAt(i) - 97]++;
          if (i >= key.length) have[text.charCodeAt(i - key.length) - 97]--;
          if (i >= key.length - 1 && have.join("") === want.join("")) {
            found.push(i - key.length + 1);
          }
        }
        return found;
      },
      witness: () => ["a" + "b".repeat(11), "a".repeat(11) + "b"],
    },
    "differences in bytes": {
      solution: (text: string, key: string) => {
        const owed = new Int8Array(128), found: number[] = [];
        for (const letter of key) owed[letter.charCodeAt(0)]++;
        for (let i = 0; i < text.length; i++) {
          owed[text.charCodeAt(i)]--;
          if (i >= key.length) owed[text.charCodeAt(i - key.length)]++;
          if (i >= key.length - 1 && owed.every((n) => n === 0)) found.push(i - key.length + 1);
        }
        return found;
      },
      witness: () => ["a".repeat(256), "b".repeat(256)],
    },
    "trusts the sum and the sum of squares": {
      solution: (text: string, key: string) => {
        const owed = new Int32Array(128), found: number[] = [];
        for (const letter of key) owed[letter.charCodeAt(0)]++;
        for (let i = 0; i < text.length; i++) {
          owed[text.charCodeAt(i)]--;
          if (i >= key.length) owed[text.charCodeAt(i - key.length)]++;
          if (
            i >= key.length - 1 &&
            [1, 2].every((p) => owed.reduce((sum, n, code) => sum + n * code ** p, 0) === 0)
          ) found.push(i - key.length + 1);
        }
        return found;
      },
      witness: () => ["aef", "bcg"],
    },
  },
};
