import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "copies-needed",
    title: "The fewest copies of one word in a row that contain another",
    entry: "solve",
    input: { a: word(LOWERCASE, [1, 10_000]), b: word(LOWERCASE, [1, 10_000]) },
    output: int(),
  }),
  examples: [["xyz", "zxyzx"], ["k", "kk"], ["ab", "ba"]],
  right: [(a: string, b: string) => {
    const border = [0];
    for (let i = 1, k = 0; i < b.length; i++) {
      while (k && b[i] !== b[k]) k = border[k - 1];
      if (b[i] === b[k]) k++;
      border.push(k);
    }
    for (let i = 0, k = 0; i < a.length + b.length; i++) {
      const c = a[i % a.length];
      while (k && c !== b[k]) k = border[k - 1];
      if (c === b[k]) k++;
      if (k === b.length) return Math.floor(i / a.length) + 1;
    }
    return -1;
  }, (a: string, b: string) => {
    const least = Math.ceil(b.length / a.length);
    for (const copies of [least, least + 1]) if (a.repeat(copies).includes(b)) return copies;
    return -1;
  }],
  wrong: {
    "starts only at the first matching letter": {
      solution: (a: string, b: string) => {
        const from = a.indexOf(b[0]);
        if (from < 0 || [...b].some((c, i) => c !== a[(from + i) % a.length])) return -1;
        return Math.ceil((from + b.length) / a.length);
      },
      witness: () => ["aab", "ab"],
    },
    "sly: falls back only once while it finds the borders": {
      solution: (a: string, b: string) => {
        const border = [0];
        for (let i = 1, k = 0; i < b.length; i++) {
          if (k && b[i] !== b[k]) k = border[k - 1];
          if (b[i] === b[k]) k++;
          border.push(k);
        }
        for (let i = 0, k = 0; i < a.length + b.length; i++) {
          const c = a[i % a.length];
          while (k && c !== b[k]) k = border[k - 1];
          if (c === b[k]) k++;
          if (k === b.length) return Math.floor(i / a.length) + 1;
        }
        return -1;
      },
      witness: () => ["aaabaabb", "aaabb"],
    },
    "sly: trusts a rolling hash that forgets its early letters": {
      solution: (a: string, b: string) => {
        const code = (i: number) => a.charCodeAt(i % a.length);
        let wanted = 0, hash = 0, power = 1;
        for (let i = 0; i < b.length; i++) {
          wanted = (Math.imul(wanted, 26) + b.charCodeAt(i)) | 0;
          hash = (Math.imul(hash, 26) + code(i)) | 0;
          power = Math.imul(power, 26);
        }
        for (let i = 0; i < a.length; i++) {
          if (hash === wanted) return Math.ceil((i + b.length) / a.length);
          hash = (Math.imul(hash, 26) + code(i + b.length) - Math.imul(power, code(i))) | 0;
        }
        return -1;
      },
      witness: () => ["a", "b" + "a".repeat(40)],
    },
  },
};
