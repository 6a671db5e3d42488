import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A mix of two random strings. Half the time, two of its letters are swapped or one is changed. */
function mixed(random: Random, m: number, n: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 2, 3, 8]));
  const s1 = random.word(m, letters), s2 = random.word(n, letters), left = [[...s1], [...s2]];
  const mix = random.shuffled(times(m + n, (i) => i < m ? 0 : 1)).map((from) =>
    left[from].shift()!
  );
  const i = random.int(0, m + n - 1), j = random.int(0, m + n - 1);
  if (random.chance(0.5)) [mix[i], mix[j]] = [mix[j], random.chance(0.8) ? mix[i] : mix[j]];
  return [s1, s2, mix.join("")];
}

/** `length` letters, all `a` but for those in the middle. */
const around = (middle: string, length: number): string =>
  middle.padStart((length + middle.length) >> 1, "a").padEnd(length, "a");

export const generator = generatorFor(problem, {
  families: {
    mixed: (random, size) =>
      mixed(random, random.scaled(size, 2, 100), random.scaled(size, 2, 100)),
  },
  scale: { unit: "letters in s1", sizes: [13, 25, 50, 100], cap: 100 },
  hard: {
    // The letter counts agree, and a search from either end fails only in the middle.
    "swapped-in-the-middle": (_, n) => [around("bc", n), "a".repeat(n), around("cb", 2 * n)],
    "swapped-at-the-end": (
      _,
      n,
    ) => ["bc".padStart(n, "a"), "a".repeat(n), "cb".padStart(2 * n, "a")],
    "second-comes-first": (_, n) => {
      const s1 = "b".padStart(n, "a"), s2 = "c".padStart(n, "a");
      return [s1, s2, s2 + s1];
    },
  },
});
