import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { product, times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/**
 * Pairs with equal hashes modulo 2³² or 10⁹ + 7, found by random search. The hashes are a product of
 * primes, and the sorted letters in base 26, 27, 31, 33, 37, 101, 131 and 257.
 */
const COLLISIONS = `
  abehinrwzz ainnqqrtuy ddimqsttvv cefhilpqsu accdfgiklv aeffglmpxz befgijmnwy cejjpqvwwx
  eggimppqyy bdfhklssuz accdgiklrx cinoqqwwyy ddgiijkoyz acfghiiqsx bkqrrrswxz ghjllnrttv
  iijjlpryyy bcimsswxxy aiopqqwxzz eegjkmnooo bbggmosvzz aiiilqqsvx cdfnorrwwx aacefnrtzz
  beinnorsty cdhmpqqrsz fflqrssuux aghhjtwwwy jjjlmoqwxz dhijkpuvyy dehlmnpuxz egmmnrvwxx
  acflnooqtv eeegqtxyzz abdnqstvyz dddejqqrvw`;

/** Rearrangements of one stem, each with a few letters more. Many are nearly anagrams. */
function relatives(
  random: Random,
  n: number,
  stem: string,
  extra: number,
  letters: string,
): unknown[] {
  return problem.args({
    strs: times(n, () => random.shuffled(stem + random.word(extra, letters)).join("")),
  });
}

// Long random words are never anagrams, and never have keys that are nearly equal.
const derived = generatorFor(problem, {
  families: {
    relatives: (random, size) => {
      const stem = random.word(
        random.scaled(2 * Math.min(size, 0.5), 0, 96),
        random.alphabet(random.int(1, 26)),
      );
      return relatives(
        random,
        random.scaled(size, 2, 200),
        stem,
        random.int(1, 4),
        random.alphabet(random.int(2, 5)),
      );
    },
  },
  extremes: {
    // Every way to share up to 34 places among three letters. Packed counts carry into each other.
    "three-letters": () => {
      const counts = [...product(times(35, (i) => i), 3)].filter(([a, b, c]) => a + b + c <= 34);
      return problem.args({
        strs: counts.map(([a, b, c]) => "a".repeat(a) + "b".repeat(b) + "c".repeat(c)),
      });
    },
    "ten-letters-each": () => problem.args({ strs: COLLISIONS.trim().split(/\s+/) }),
    "long-runs": () =>
      problem.args({
        strs: times(202, (i) => (i % 2 ? "a" : "y").repeat(i >> 1).padEnd(100, i % 2 ? "b" : "z")),
      }),
    "one-long-stem": (random) => relatives(random, 1000, "a".repeat(70) + LETTERS, 2, LETTERS),
  },
});

// The other derived slow shapes differ in the order of the words, which makes no method slower.
export const generator: Generator = {
  ...derived,
  hard: {
    random: derived.hard.random,
    "many-small-groups": (random, n) => relatives(random, n, "", 4, LETTERS),
  },
};
