import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Calls, MethodCall } from "@shared/authoring/declaration/define_class.ts";
import { problem } from "./problem.ts";

/** Calls on a lattice of `side` × `side` points. Two thirds of them add. */
function lattice(random: Random, length: number, side: number): Calls {
  const step = random.pick([1, 10, Math.floor(1000 / side)]);
  const coordinate = (start: number): number => start + step * random.int(0, side - 1);
  const starts = times(2, () => random.pick([0, 1, 1000 - step * (side - 1)]));
  return problem.args({
    calls: times(length, () => [random.pick(["add", "add", "count"]), [starts.map(coordinate)]]),
  });
}

/** Half of the calls add points beside, above and diagonal to the origin. The rest count there. */
function fan(random: Random, n: number, sides: number): Calls {
  const calls = times(n, (i): MethodCall => {
    const side = random.int(1, sides);
    return 2 * i < n ? ["add", [[[side, 0], [0, side], [side, side]][i % 3]]] : ["count", [[0, 0]]];
  });
  return problem.args({ calls });
}

// Random points hardly ever form a square.
export const generator = generatorFor(problem, {
  families: {
    lattice: (random, size) => lattice(random, random.scaled(size, 8, 300), random.int(2, 4)),
  },
  extremes: { "one-square": (random) => lattice(random, 3000, 2) },
  scale: { unit: "calls", sizes: [375, 750, 1500, 3000], cap: 3000 },
  hard: {
    "many-sizes": (random, n) => fan(random, n, Math.min(1000, Math.ceil(n / 6))),
    "many-copies": (random, n) => fan(random, n, 1),
    lattice: (random, n) => lattice(random, n, Math.ceil(Math.sqrt(n))),
  },
});
