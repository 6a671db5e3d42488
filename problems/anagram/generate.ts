import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Places in the alphabet with equal sums, then equal sums of squares too, then of cubes. */
const LOOKALIKES = [
  [[0], [1]],
  [[0, 3], [1, 2]],
  [[0, 4, 5], [1, 2, 6]],
  [[0, 4, 7, 11], [1, 2, 9, 10]],
];

/** Two words that share `common`, and differ by the rest. */
function pair(random: Random, common: string, ours: string, theirs: string): unknown[] {
  const [s, t] = random.shuffled([ours, theirs]).map((own) =>
    random.shuffled(common + own).join("")
  );
  return problem.args({ s, t });
}

// Two random words are hardly ever anagrams, or close to it.
export const generator = generatorFor(problem, {
  families: {
    rearranged: (random, size) => {
      const common = random.word(random.scaled(size, 1, 5000), random.alphabet(random.int(1, 26)));
      return pair(random, common, random.pick(common), random.pick([...common, ""]));
    },
    "near-miss": (random, size) => {
      const from = random.int(0, 14), common = random.word(random.scaled(size, 0, 5000));
      const [ours, theirs] = random.pick(LOOKALIKES).map((places) =>
        places.map((place) => LETTERS[from + place]).join("")
      );
      return pair(random, common, ours, theirs);
    },
    // If the counts are packed as the digits of one number in this base, the two words pack alike.
    carry: (random) => {
      const base = random.pick([2, 4, 8, 10, 16, 26, 31, 32, 64, 100, 128, 131, 256]);
      const at = random.int(1, 24), step = random.pick([-1, 1]);
      return pair(
        random,
        "",
        LETTERS[at - step].repeat(base) + LETTERS[at + step],
        LETTERS[at].repeat(base + 1),
      );
    },
  },
  extremes: {
    "one-letter-off": (random) => pair(random, random.word(49_999), "y", "z"),
    "last-letter-off": () => problem.args({ s: "a".repeat(50_000), t: "a".repeat(49_999) + "b" }),
    "off-by-32768": (random) => pair(random, "ab", "a".repeat(32_768), "b".repeat(32_768)),
  },
  hard: {
    shuffled: (random, n) => pair(random, random.word(n), "", ""),
    reversed: (_, n) => {
      const letters = times(n, (i) => 2 * i < n ? "a" : "z");
      return problem.args({ s: letters.join(""), t: letters.reverse().join("") });
    },
  },
  keep: ["all-equal"],
});
