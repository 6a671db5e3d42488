import { defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "longest-border",
    title: "The longest proper prefix that is also a suffix",
    entry: "solve",
    input: { s: word(LOWERCASE, [1, 100_000]) },
    output: word(),
  }),
  examples: [["level"], ["ababab"]],
  right: [(s: string) => {
    const border = [0];
    for (let i = 1, k = 0; i < s.length; i++) {
      while (k > 0 && s[i] !== s[k]) k = border[k - 1];
      if (s[i] === s[k]) k++;
      border.push(k);
    }
    return s.slice(0, border.at(-1));
  }],
  wrong: {
    "a hash modulo a prime": {
      solution: (s: string) => {
        let head = 0n, tail = 0n, power = 1n, best = 0;
        for (let i = 1; i < s.length; i++) {
          head = (head * 131n + BigInt(s.charCodeAt(i - 1))) % 1_000_000_007n;
          tail = (tail + power * BigInt(s.charCodeAt(s.length - i))) % 1_000_000_007n;
          power = power * 131n % 1_000_000_007n;
          if (head === tail) best = i;
        }
        return s.slice(0, best);
      },
      witness: () => ["dogaoixmowtivoge"],
    },
    "a base-10 hash": {
      solution: (s: string) => {
        let head = 0, tail = 0, power = 1, best = 0;
        for (let i = 1; i < s.length; i++) {
          head = (head * 10 + s.charCodeAt(i - 1) - 97) % 1_000_000_007;
          tail = (tail + power * (s.charCodeAt(s.length - i) - 97)) % 1_000_000_007;
          power = power * 10 % 1_000_000_007;
          if (head === tail) best = i;
        }
        return s.slice(0, best);
      },
      witness: () => ["akba"],
    },
    "falls back only once": {
      solution: (s: string) => {
        const border = [0];
        for (let i = 1, k = 0; i < s.length; i++) {
          if (k > 0 && s[i] !== s[k]) k = border[k - 1];
          if (s[i] === s[k]) k++;
          border.push(k);
        }
        return s.slice(0, border.at(-1));
      },
      witness: () => ["aaab"],
    },
    "compares every length": {
      solution: (s: string) => {
        for (let k = s.length - 1; k > 0; k--) {
          let i = 0;
          while (i < k && s[i] === s[s.length - k + i]) i++;
          if (i === k) return s.slice(0, k);
        }
        return "";
      },
      witness: () => ["a".repeat(99_999) + "b"],
    },
  },
};
