import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

const run = (length: number): string => "a".repeat(length);

export const generator = generatorFor(problem, {
  families: {
    // With at most 33 letters, every count fits.
    "few-letters": (random, size) => {
      const letters = random.pick(["ab", "zZ", "abc"]),
        s = random.word(random.scaled(size, 5, 33), letters);
      return [s, [...s].filter((_, i) => i === s.length >> 1 || random.chance(0.4)).join("")];
    },
  },
  extremes: {
    "answer-near-the-limit": () => [run(33), run(16)],
    "long-target": (random) => {
      const s = random.word(1000);
      return [s, [...s].filter((_, i) => i % 100 > 0).join("")];
    },
  },
  scale: { unit: "letters in s", sizes: [125, 250, 500, 1000], cap: 1000 },
  // In each, a part of `t` can be spelt in far too many ways for 64 bits.
  hard: {
    "three-left-out": (_, n) => [run(n), run(Math.max(1, n - 3))],
    "early-match": (_, n) => [`${run(n >> 2)}ab`.padEnd(n, "a"), `${run(n >> 2)}b`],
    "swapped-in-the-middle": (
      _,
      n,
    ) => [`${run((n >> 1) - 1)}bc`.padEnd(n, "a"), `${run(n >> 3)}cb${run(n >> 3)}`],
  },
});
