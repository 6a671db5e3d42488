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

/** The even numbers, with the least about a third of the way in. The target is at `place`, plus `offset`. */
function evens(random: Random, n: number, place: number, offset: number): unknown[] {
  const least = random.int(n >> 2, n >> 1);
  const nums = times(n, (i) => 2 * ((i + n - least) % n) - n);
  return problem.args({ nums, target: nums[place] + offset });
}

// A random target is seldom in the list.
export const generator = generatorFor(problem, {
  families: { "on-the-rail": (random, size) => ring(random, random.scaled(size, 2, 5000)) },
  hard: {
    "target-missing": (random, n) => evens(random, n, random.int(n >> 1, n - 1), 1),
    "target-in-the-middle": (random, n) => evens(random, n, n >> 1, 0),
    "target-at-the-end": (random, n) => evens(random, n, n - 1, 0),
  },
  // A scan of 5,000 numbers can be too quick to time.
  scale: { unit: "nums", sizes: [625, 1250, 2500, 5000], cap: 80_000 },
  traps: {
    rounds: 60,
    families: { "long-rail": (random) => ring(random, random.int(4500, 5000)) },
  },
});
