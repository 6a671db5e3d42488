import { noLeadingZero } from "@shared/authoring/promises.ts";
import { defineProblem, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const digits = noLeadingZero(word("0123456789", [1, 200]));

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "long-product",
    title: "The product of two numbers written as text",
    entry: "solve",
    input: { a: digits, b: digits },
    output: word("0123456789", [1, 400]),
  }),
  examples: [["4", "7"], ["321", "654"]],
  right: [(a: string, b: string) => {
    const out = Array(a.length + b.length).fill(0);
    for (let i = a.length - 1; i >= 0; i--) {
      for (let j = b.length - 1; j >= 0; j--) {
        const sum = out[i + j + 1] + Number(a[i]) * Number(b[j]);
        out[i + j + 1] = sum % 10;
        out[i + j] += Math.floor(sum / 10);
      }
    }
    return out.join("").replace(/^0+(?=.)/, "");
  }, (a: string, b: string) => {
    const [x, y] = [a, b].map((text) => {
      const parts: number[] = [];
      for (let end = text.length; end > 0; end -= 4) {
        parts.push(Number(text.slice(Math.max(0, end - 4), end)));
      }
      return parts;
    });
    const sums = new Float64Array(x.length + y.length);
    x.forEach((p, i) => y.forEach((q, j) => sums[i + j] += p * q));
    let out = "", carry = 0;
    for (const sum of sums) {
      out = String((sum + carry) % 10_000).padStart(4, "0") + out;
      carry = Math.floor((sum + carry) / 10_000);
    }
    return out.replace(/^0+(?=.)/, "");
  }],
  wrong: {
    "multiplies them as doubles": {
      solution: (a: string, b: string) => {
        return String(Number(a) * Number(b));
      },
      witness: () => ["123456789123", "987654321987"],
    },
    "drops at most one leading zero": {
      solution: (a: string, b: string) => {
        const out = Array(a.length + b.length).fill(0);
        for (let i = a.length - 1; i >= 0; i--) {
          for (let j = b.length - 1; j >= 0; j--) {
            const sum = out[i + j + 1] + Number(a[i]) * Number(b[j]);
            out[i + j + 1] = sum % 10;
            out[i + j] += Math.floor(sum / 10);
          }
        }
        return out.join("").replace(/^0/, "");
      },
      witness: () => ["0", "123"],
    },
    "sly: adds up columns of four digits in 32 bits": {
      solution: (a: string, b: string) => {
        const [x, y] = [a, b].map((text) => {
          const parts: number[] = [];
          for (let end = text.length; end > 0; end -= 4) {
            parts.push(Number(text.slice(Math.max(0, end - 4), end)));
          }
          return parts;
        });
        const sums = new Int32Array(x.length + y.length);
        x.forEach((p, i) => y.forEach((q, j) => sums[i + j] += p * q));
        let out = "", carry = 0;
        for (const sum of sums) {
          out = String((sum + carry) % 10_000).padStart(4, "0") + out;
          carry = Math.floor((sum + carry) / 10_000);
        }
        return out.replace(/^0+(?=.)/, "");
      },
      witness: () => ["9".repeat(200), "9".repeat(200)],
    },
  },
};
