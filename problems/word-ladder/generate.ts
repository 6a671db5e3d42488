import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

type Args = [beginWord: string, endWord: string, wordList: string[]];

/** Up to n different words, each one change from an earlier one that is at most `reach` back. */
function grown(random: Random, n: number, first: string, letters: string, reach: number): string[] {
  const words = [first], seen = new Set(words);
  for (let turn = 0; words.length < n && turn < 20 * n; turn++) {
    const from = words[random.int(Math.max(0, words.length - reach), words.length - 1)];
    const at = turn % first.length,
      next = from.slice(0, at) + random.pick(letters) + from.slice(at + 1);
    if (seen.size < seen.add(next).size) words.push(next);
  }
  return words;
}

/** Each end has its own half of the words, so a search from either or both has to exhaust it. */
function apart(random: Random, n: number): Args {
  const half = (letters: string): string[] =>
    grown(random, n >> 1, letters[0].repeat(10), letters, n);
  const near = half("abc"), far = half("xyz");
  return [near[0], far[0], random.shuffled([...near, ...far])];
}

export const generator = generatorFor(problem, {
  families: {
    linked: (random, size) => {
      const letters = random.alphabet(random.int(2, 5)),
        first = random.word(random.int(2, 6), letters);
      const words = grown(
        random,
        random.scaled(size, 4, 120),
        first,
        letters,
        random.pick([1, 2, 9]),
      );
      const listed = words.filter((_, i) => i === 1 || random.chance(i === 0 ? 0.5 : 0.93));
      return [first, words.at(-1)!, random.shuffled(listed)];
    },
  },
  scale: { unit: "words", sizes: [625, 1250, 2500, 5000], cap: 5000 },
  hard: {
    apart,
    "long-ladder": (random, n) => {
      const words = grown(random, n + 1, random.word(10), LETTERS, 1);
      return [words[0], words.at(-1)!, random.shuffled(words.slice(1))];
    },
  },
});
