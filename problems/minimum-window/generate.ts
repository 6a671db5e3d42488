import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const BOTH_CASES = LETTERS + LETTERS.toUpperCase();

// A random card is too long for its tape, or has a letter that the tape lacks.
export const generator = generatorFor(problem, {
  families: {
    "cut-from-the-tape": (random, size) => {
      const letters = random.shuffled(random.chance(0.3) ? "aAzZ" : BOTH_CASES).slice(
        0,
        random.pick([2, 4, 8, 52]),
      );
      const s = random.word(random.scaled(size, 4, 5000), letters.join(""));
      return problem.args({
        s,
        t: random.shuffled(s).slice(0, random.int(1, s.length >> random.int(0, 2))).join(""),
      });
    },
  },
  extremes: {
    "both-ends": (random) => problem.args({ s: `A${random.word(99_998)}Z`, t: "ZaA" }),
    "shorter-by-one-last": () =>
      problem.args({ s: `${"abxxc".padEnd(10, "x").repeat(9999)}xxxxxxabxc`, t: "cab" }),
    "one-copy-short": () =>
      problem.args({ s: "a".repeat(69_999).padEnd(100_000, "b"), t: "a".repeat(70_000) }),
    "short-then-long": () => problem.args({ s: `ab${"x".repeat(65_535)}a`, t: "ab" }),
    "many-spare-copies": () => problem.args({ s: `b${"a".repeat(99_997)}cb`, t: "abc" }),
    "whole-tape": (random) => {
      const s = random.word(100_000, BOTH_CASES);
      return problem.args({ s, t: random.shuffled(s).join("") });
    },
  },
  hard: {
    // Half the starts have a long window. The best seldom changes, so copying it each time is cheap.
    "half-the-tape": (_, n) => problem.args({ s: "".padEnd(n, "ab"), t: "".padEnd(n >> 1, "ab") }),
    "long-card": (random, n) =>
      problem.args({ s: random.word(n, BOTH_CASES), t: random.word(n >> 1, BOTH_CASES) }),
  },
  keep: ["few-values", "all-equal"],
});
