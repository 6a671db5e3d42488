import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A pattern, and a string that it matches. Half the time one letter is then changed or added. */
function matching(random: Random, length: number): unknown[] {
  const letters = random.alphabet(random.int(2, 3));
  let s = "", p = "";
  while (p.length < length) {
    const item = random.pick(`${letters}.`), isStarred = random.chance(0.5);
    p += isStarred ? `${item}*` : item;
    s += random.word(isStarred ? random.int(0, 3) : 1, item === "." ? letters : item);
  }
  const at = random.int(0, s.length);
  if (!s || random.chance(0.5)) {
    s = s.slice(0, at) + random.pick(letters) + s.slice(at + random.int(0, 1));
  }
  return [s.slice(0, 20), p];
}

/** Starred items that fit in a pattern of `n` characters with one letter more. */
const stars = (items: string, n: number): string => "".padEnd((n - 1) & ~1, items);

export const generator = generatorFor(problem, {
  families: { matching: (random, size) => matching(random, random.scaled(size, 3, 19)) },
  // The stars can share out the letters in many ways, and none leads to a match.
  hard: {
    "stars-then-a-letter": (_, n) => ["a".repeat(n), `${stars("a*", n)}b`],
    "a-letter-then-stars": (_, n) => ["a".repeat(n), `b${stars("a*", n)}`],
    "unlike-stars": (_, n) => ["a".repeat(n), `${stars("a*.*", n)}b`],
  },
});
