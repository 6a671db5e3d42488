import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Matching brackets, about `n` of them. */
function matching(random: Random, n: number): string {
  if (n < 2) return "";
  const inside = 2 * random.int(0, (n >> 1) - 1);
  return `(${matching(random, inside)})${matching(random, n - 2 - inside)}`;
}

export const generator = generatorFor(problem, {
  families: {
    "nearly-matching": (random, size) => {
      const stars = random.pick([0.1, 0.3, 0.5]);
      const chars = [...matching(random, random.scaled(size, 6, 98))].map((char) =>
        random.chance(stars) ? "*" : char
      );
      for (let left = random.int(0, 2); left > 0; left--) {
        chars.splice(random.int(0, chars.length), 0, random.pick("()*"));
      }
      return [chars.join("")];
    },
  },
  // Whatever the stars stand for, a search learns only at the far end that it was wrong.
  hard: {
    "stars-then-unclosed": (_, n) => ["(()".padStart(n, "*")],
    "unopened-then-stars": (_, n) => ["())".padEnd(n, "*")],
    "every-star-opens": (_, n) => [")".repeat(n >> 1).padStart(n, "*")],
    "every-star-closes": (_, n) => ["(".repeat(n >> 1).padEnd(n, "*")],
  },
});
