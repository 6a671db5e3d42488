import { defineProblem, int, size, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "drop-digits",
    title: "The least number left after dropping k digits",
    entry: "solve",
    input: { digits: word("0123456789", n), k: int(1, n) },
    output: word("0123456789"),
    promise: "the number has no leading zero",
    where: ({ digits }) => digits.length === 1 || digits[0] !== "0",
    repair: ({ digits, k }) => ({ digits: digits.replace(/^0/, "1"), k }),
  }),
  examples: [["1432219", 3], ["10200", 1]],
  right: [(s: string, k: number) => {
    const st: string[] = [];
    for (const c of s) {
      while (k > 0 && st.length && st.at(-1)! > c) {
        st.pop();
        k--;
      }
      st.push(c);
    }
    st.length -= k;
    return st.join("").replace(/^0+/, "") || "0";
  }, (s: string, k: number) => {
    const at = Array(10).fill(-1);
    let out = "", from = 0;
    for (let last = k; last < s.length; last++) {
      for (let d = 0; d < 10; d++) {
        while (at[d] < from || at[d] < s.length && +s[at[d]] !== d) at[d]++;
        if (at[d] > last) continue;
        if (out || d) out += d;
        from = at[d] + 1;
        break;
      }
    }
    return out || "0";
  }],
  wrong: {
    "leaves spare drops unused": {
      solution: (s: string, k: number) => {
        const st: string[] = [];
        for (const c of s) {
          while (k > 0 && st.length && st.at(-1)! > c) {
            st.pop();
            k--;
          }
          st.push(c);
        }
        return st.join("").replace(/^0+/, "") || "0";
      },
      witness: () => ["123", 1],
    },
    "drops equal digits too": {
      solution: (s: string, k: number) => {
        const st: string[] = [];
        for (const c of s) {
          while (k > 0 && st.length && st.at(-1)! >= c) {
            st.pop();
            k--;
          }
          st.push(c);
        }
        st.length -= k;
        return st.join("").replace(/^0+/, "") || "0";
      },
      witness: () => ["112", 1],
    },
    "sly: strips zeros by way of a double": {
      solution: (s: string, k: number) => {
        const st: string[] = [];
        for (const c of s) {
          while (k > 0 && st.length && st.at(-1)! > c) {
            st.pop();
            k--;
          }
          st.push(c);
        }
        st.length -= k;
        return st[0] === "0" || !st.length ? String(Number(st.join(""))) : st.join("");
      },
      witness: () => ["10" + "7".repeat(25), 1],
    },
  },
};
