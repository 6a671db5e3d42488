/** A random sign can hardly ever be made. These are made of the words, or are one letter off. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function sign(random: Random, length: number, words: string[], slip: boolean): unknown[] {
  let s = random.pick(words);
  for (let next; s.length + (next = random.pick(words)).length <= length;) s += next;
  if (slip) {
    const at = random.pick([0, s.length - 1, random.int(0, s.length - 1)]);
    s = s.slice(0, at) + random.pick(words.join("")) + s.slice(at + 1);
  }
  return problem.args({ s, wordDict: [...new Set(words)] });
}

function painted(random: Random, size: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 2, 3, 26])), longest = random.pick([3, 5, 8, 20]);
  const words = times(
    random.scaled(size, 2, 60),
    () => random.word(random.int(1, longest), letters),
  );
  return sign(random, random.scaled(size, 8, 300), words, random.chance(0.5));
}

/** Short words fit nearly everywhere, but only one long word, which starts far back, covers the b. */
function oneWayThrough(random: Random): unknown[] {
  const before = random.int(0, 19), key = "a".repeat(before) + "b".padEnd(20 - before, "a");
  const s = ("a".repeat(random.int(0, 280)) + key).padEnd(300, "a");
  const short = times(random.int(2, 19), (i) => "a".repeat(i + 1));
  return problem.args({ s, wordDict: random.shuffled([...short, key]) });
}

/** Every beginning of the sign is a word, and only one of them leaves a rest that is a word too. */
function oneRightCut(random: Random): unknown[] {
  const start = random.word(random.int(2, 20), "abcdefgh"),
    rest = start.slice(random.int(1, start.length)) + "z";
  const beginnings = times(start.length, (i) => start.slice(0, i + 1));
  return problem.args({ s: start + "z", wordDict: random.shuffled([...beginnings, rest]) });
}

export const generator = generatorFor(problem, {
  families: { painted },
  extremes: {
    "needs-the-last-word": (random) => {
      const wordDict = times(1000, () => random.word(20));
      return problem.args({ s: wordDict.filter((_, i) => i % 70 === 19).join(""), wordDict });
    },
  },
  traps: {
    rounds: 12,
    families: {
      "one-right-cut": oneRightCut,
      "one-way-through": oneWayThrough,
      "many-words": (random) => {
        const words = times(random.pick([100, 1000]), () => random.word(random.int(8, 20), "ab"));
        return sign(random, 300, words, random.chance(0.4));
      },
    },
  },
  hard: {
    // From either end there are countless ways to the b, and none past it.
    "dead-end": (_, n) =>
      problem.args({
        s: ("a".repeat(n >> 1) + "b").padEnd(n, "a"),
        wordDict: [...times(10, (i) => "a".repeat(i + 1)), "bb"],
      }),
    "many-words": (random, n) =>
      sign(
        random,
        n,
        times(Math.ceil(10 * n / 3), () => random.word(random.int(1, Math.min(n, 20)), "ab")),
        false,
      ),
  },
  scale: { unit: "s", sizes: [38, 75, 150, 300], cap: 300 },
});
