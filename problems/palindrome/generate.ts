import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const COUNTED = LETTERS + "0123456789", MARKS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

function mirrored(half: string, middle: string = ""): string[] {
  return [...half, ...middle, ...[...half].reverse()];
}

/** The Thue–Morse word and its reverse have equal hashes in any odd base, modulo 2³² or 2⁶⁴. */
function thueMorse(doublings: number, a: string = "a", b: string = "b"): string {
  return doublings === 0 ? a : thueMorse(doublings - 1, a + b, b + a);
}

/** With capitals here and there, and marks in between. */
function dressed(random: Random, kept: string[], marks: number): unknown[] {
  const s = kept.map((x) =>
    (random.chance(0.5) ? x.toUpperCase() : x) + (random.chance(marks) ? random.pick(MARKS) : "")
  );
  return problem.args({ s: s.join("") });
}

// A random phrase differs at its very ends.
export const generator = generatorFor(problem, {
  families: {
    "mirrored-or-nearly": (random, size) => {
      const kept = mirrored(
        random.word(random.scaled(size, 1, 2000), COUNTED),
        random.word(random.int(0, 1)),
      );
      if (random.chance(0.5)) kept[random.int(0, kept.length - 1)] = random.pick(COUNTED);
      return dressed(random, kept, random.pick([0, 0.2, 0.8]));
    },
    // The codes of 0 to 9 are 32 below those of P to Y, as a capital's is below its small letter's.
    "digit-facing-a-letter": (random, size) => {
      const digit = random.int(0, 9), half = random.word(random.scaled(size, 0, 20));
      return dressed(random, mirrored(half, digit + LETTERS[15 + digit]), 0.2);
    },
  },
  extremes: {
    "middle-differs": (random) => dressed(random, mirrored(random.word(99_999), "ab"), 0),
    "differs-on-the-way": (random) =>
      dressed(random, mirrored(random.word(100_000)).with(70_001, "7"), 0),
    "thue-morse": () => problem.args({ s: thueMorse(11) }),
    "far-between": () => problem.args({ s: `${".".repeat(120_000)}a${" ".repeat(79_998)}b` }),
  },
  hard: {
    mirrored: (random, n) => dressed(random, mirrored(random.word(n >> 1, COUNTED)), 0),
    "only-marks": (random, n) => problem.args({ s: random.word(n, MARKS) }),
  },
  keep: ["random", "all-equal"],
});
