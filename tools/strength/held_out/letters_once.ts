import { defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "letters-once",
    title: "The smallest subsequence that has each letter once",
    entry: "solve",
    input: { s: word(LOWERCASE, [1, 10_000]) },
    output: word(LOWERCASE, [1, 26]),
  }),
  examples: [["cdcbd"], ["xyz"]],
  right: [(s: string) => {
    const left = new Int32Array(128), out: number[] = [];
    const codes = [...s].map((c) => c.charCodeAt(0));
    for (const c of codes) left[c]++;
    for (const c of codes) {
      left[c]--;
      if (out.includes(c)) continue;
      while (out.length && out.at(-1)! > c && left[out.at(-1)!]) out.pop();
      out.push(c);
    }
    return String.fromCharCode(...out);
  }, (s: string) => {
    let out = "";
    while (s) {
      const letters = [...new Set(s)].sort(),
        end = Math.min(...letters.map((c) => s.lastIndexOf(c)));
      const pick = letters.find((c) => s.indexOf(c) <= end)!;
      out += pick;
      s = s.slice(s.indexOf(pick)).replaceAll(pick, "");
    }
    return out;
  }],
  wrong: {
    "takes back at most one letter": {
      solution: (s: string) => {
        const left = new Int32Array(128), out: number[] = [];
        const codes = [...s].map((c) => c.charCodeAt(0));
        for (const c of codes) left[c]++;
        for (const c of codes) {
          left[c]--;
          if (out.includes(c)) continue;
          if (out.length && out.at(-1)! > c && left[out.at(-1)!]) out.pop();
          out.push(c);
        }
        return String.fromCharCode(...out);
      },
      witness: () => ["bcabc"],
    },
    "takes letters back for one that is placed already": {
      solution: (s: string) => {
        const left = new Int32Array(128), out: number[] = [];
        const codes = [...s].map((c) => c.charCodeAt(0));
        for (const c of codes) left[c]++;
        for (const c of codes) {
          left[c]--;

          while (out.length && out.at(-1)! > c && left[out.at(-1)!]) out.pop();
          if (!out.includes(c)) out.push(c);
        }
        return String.fromCharCode(...out);
      },
      witness: () => ["abacb"],
    },
    "sly: counts letters in bytes": {
      solution: (s: string) => {
        const left = new Uint8Array(128), out: number[] = [];
        const codes = [...s].map((c) => c.charCodeAt(0));
        for (const c of codes) left[c]++;
        for (const c of codes) {
          left[c]--;
          if (out.includes(c)) continue;
          while (out.length && out.at(-1)! > c && left[out.at(-1)!]) out.pop();
          out.push(c);
        }
        return String.fromCharCode(...out);
      },
      witness: () => ["ba" + "b".repeat(256)],
    },
  },
};
