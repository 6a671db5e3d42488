import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { PRINTABLE, problem } from "./problem.ts";

/** So many different characters, in any order. */
function unique(random: Random, length: number): string {
  return random.shuffled(PRINTABLE).slice(0, length).join("");
}

/** A text of the greatest length, with every character in a row at this place. */
function allAt(random: Random, place: number): unknown[] {
  const rest = random.word(50_000 - PRINTABLE.length, PRINTABLE);
  return problem.args({
    s: rest.slice(0, place) + unique(random, PRINTABLE.length) + rest.slice(place),
  });
}

// In a random text, a repeat comes within a few dozen characters.
export const generator = generatorFor(problem, {
  families: {
    "long-stretches": (random, size) => {
      const longest = random.scaled(Math.min(1, 2 * size), 2, PRINTABLE.length);
      return problem.args({
        s: times(random.int(1, 4), () => unique(random, random.int(1, longest))).join(""),
      });
    },
  },
  extremes: {
    "all-first": (random) => allAt(random, 0),
    "all-inside": (random) => allAt(random, 33_333),
    "all-last": (random) => allAt(random, 50_000),
  },
  hard: {
    cycle: (random, n) => problem.args({ s: "".padEnd(n, unique(random, PRINTABLE.length - 1)) }),
  },
  keep: ["random", "rising", "all-equal", "alternating"],
});
