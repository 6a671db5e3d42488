/** A random list is hardly ever sorted. These are, under a secret alphabet, or have one slip. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The same words in another alphabet. */
function translated(random: Random, words: string[]): unknown[] {
  const secret = random.shuffled(LETTERS);
  return [words.map((word) => word.replace(/./g, (letter) => secret[LETTERS.indexOf(letter)]))];
}

function sorted(random: Random, count: number, longest: number): unknown[] {
  const letters = LETTERS.slice(0, random.pick([2, 3, 4, 5, 10, 26]));
  const words = [random.word(random.int(1, longest), letters)];
  while (words.length < count) {
    const stem = random.pick(words).slice(0, random.int(0, longest));
    words.push((stem + random.word(random.int(stem ? 0 : 1, longest), letters)).slice(0, longest));
  }
  words.sort();
  if (random.chance(0.3)) {
    words.splice(random.int(0, count - 1), 0, ...words.splice(random.int(0, count - 1), 1));
  }
  return translated(random, words);
}

const STEM = "a".repeat(99), EACH_LETTER = [...LETTERS].map((letter) => STEM + letter);

/** Each clue has a pair of words to itself, so that no first letters give the order away. */
function clues(random: Random, pairs: string[]): unknown[] {
  const stem = (i: number): string =>
    i.toString(2).padStart(6, "0").replaceAll("0", "a").replaceAll("1", "b");
  return translated(
    random,
    random.shuffled(pairs).flatMap(([a, b], i) => [stem(i) + a, stem(i) + b]),
  );
}

const steps = (reach: number): string[] =>
  times(26 - reach, (i) => LETTERS[i] + LETTERS[i + reach]);

export const generator = generatorFor(problem, {
  families: {
    sorted: (random, size) =>
      sorted(random, random.scaled(size, 3, 100), random.scaled(size, 2, 30)),
  },
  extremes: {
    "last-letters": (random) => translated(random, EACH_LETTER),
    "longer-word-last-but-one": () => [[...times(99, () => STEM + "a"), STEM]],
    "growing-words": () => [times(100, (i) => LETTERS.repeat(4).slice(0, i + 1))],
    "scattered-clues": (random) => clues(random, [...steps(1), ...steps(2)]),
    "cycle-of-all-letters": (random) => clues(random, [...steps(1), "za"]),
  },
  traps: { rounds: 20, families: { large: (random) => sorted(random, 100, 100) } },
  hard: {
    // Comparing every pair of words is slow only if no pair is out of order.
    "all-equal": (random, n) => [Array(n).fill(random.word(30, "abc"))],
    "long-stems": (random, n) =>
      translated(random, times(n, () => "a".repeat(30) + random.word(4)).sort()),
  },
  // Every pair of 100 words can be too quick to time.
  scale: { unit: "words", sizes: [13, 25, 50, 100], cap: 1600 },
});
