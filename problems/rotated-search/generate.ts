import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A ring of `n` tickets. The target is one of them or just beside one, often at an end or the drop. */
function ring(random: Random, n: number): unknown[] {
  const gap = Math.floor(19_998 / n), anywhere = (): number => random.int(0, n - 1);
  const least = random.pick([0, 1, n - 1, anywhere(), anywhere(), anywhere()]);
  const nums = times(n, (i) => (i + n - least) % n * gap + random.int(1, gap) - 9999);
  const place = random.pick([0, -1, least, least - 1, anywhere(), anywhere(), anywhere()]);
  return problem.args({ nums, target: nums.at(place)! + random.pick([0, 0, 0, 0, -1, 1]) });
}

// A random target is seldom in the list.
export const generator = generatorFor(problem, {
  families: { "on-the-rail": (random, size) => ring(random, random.scaled(size, 2, 5000)) },
  traps: {
    rounds: 60,
    families: { "long-rail": (random) => ring(random, random.int(4500, 5000)) },
  },
});
