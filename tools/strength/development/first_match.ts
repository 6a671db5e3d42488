import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "first-match",
    title: "Where a word first comes in a text, or -1",
    entry: "solve",
    input: { text: word(LOWERCASE, [1, 10_000]), key: word(LOWERCASE, [1, 10_000]) },
    output: int(),
  }),
  examples: [["banana", "nan"], ["abc", "d"]],
  right: [
    (text: string, key: string) => text.indexOf(key),
    (text: string, key: string) => {
      const border = [0];
      for (let i = 1, k = 0; i < key.length; i++) {
        while (k > 0 && key[i] !== key[k]) k = border[k - 1];
        if (key[i] === key[k]) k++;
        border.push(k);
      }
      for (let i = 0, k = 0; i < text.length; i++) {
        while (k > 0 && text[i] !== key[k]) k = border[k - 1];
        if (text[i] === key[k]) k++;
        if (k === key.length) return i - k + 1;
      }
      return -1;
    },
  ],
  wrong: {
    "the table falls back to the start": {
      solution: (text: string, key: string) => {
        const border = [0];
        for (let i = 1, k = 0; i < key.length; i++) {
          while (k > 0 && key[i] !== key[k]) k = 0;
          if (key[i] === key[k]) k++;
          border.push(k);
        }
        for (let i = 0, k = 0; i < text.length; i++) {
          while (k > 0 && text[i] !== key[k]) k = border[k - 1];
          if (text[i] === key[k]) k++;
          if (k === key.length) return i - k + 1;
        }
        return -1;
      },
      witness: () => ["aabaaabaaac", "aabaaac"],
    },
    "the search falls back only once": {
      solution: (text: string, key: string) => {
        const border = [0];
        for (let i = 1, k = 0; i < key.length; i++) {
          while (k > 0 && key[i] !== key[k]) k = border[k - 1];
          if (key[i] === key[k]) k++;
          border.push(k);
        }
        for (let i = 0, k = 0; i < text.length; i++) {
          if (k > 0 && text[i] !== key[k]) k = border[k - 1];
          if (text[i] === key[k]) k++;
          if (k === key.length) return i - k + 1;
        }
        return -1;
      },
      witness: () => ["aacaab", "aaab"],
    },
    "trusts a hash modulo a million": {
      solution: (text: string, key: string) => {
        const modulus = 1_000_003;
        let want = 0, have = 0, power = 1;
        for (const letter of key) {
          want = (want * 131 + letter.charCodeAt(0)) % modulus;
          power = power * 131 % modulus;
        }
        for (let i = 0; i < text.length; i++) {
          have = have * 131 + text.charCodeAt(i);
          if (i >= key.length) have -= power * text.charCodeAt(i - key.length);
          have = (have % modulus + modulus) % modulus;
          if (i >= key.length - 1 && have === want) return i - key.length + 1;
        }
        return -1;
      },
      witness: () => ["ibaa", "aaob"],
    },
  },
};
