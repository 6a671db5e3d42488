/** Random pairs nearly always make a short cycle. These make none, or one of any length. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { chain, disguised, shuffledPath } from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

/** Each course needs each of the `reach` after it, with this chance. */
function ladder(random: Random, courses: number, reach: number, chance: number = 1): number[][] {
  return table(courses, reach, (course, step) => [course, course + step + 1]).flat()
    .filter(([, needed]) => needed < courses && random.chance(chance)).slice(0, 4999);
}

function planned(random: Random, courses: number): unknown[] {
  const pairs = ladder(random, courses, random.pick([1, 2, 3, 8]), random.pick([0.3, 0.7, 1]));
  const early = random.int(0, courses - 2);
  if (random.chance(0.5)) pairs.push([random.int(early + 1, courses - 1), early]);
  return [courses, disguised(random, courses, pairs)];
}

/** The nodes that go with `n` edges: 2,000 at the limit of 5,000. */
const nodesFor = (n: number): number => Math.max(2, Math.ceil(0.4 * n));

export const generator = generatorFor(problem, {
  families: { planned: (random, size) => planned(random, random.scaled(size, 3, 500)) },
  extremes: {
    ring: (random) => [2000, disguised(random, 2000, [...chain(2000), [1999, 0]])],
    "cycle-at-the-end": (
      random,
    ) => [2000, [...ladder(random, 1666, 3), [1998, 1999], [1999, 1998]]],
    crowded: (random) => [100, disguised(random, 100, ladder(random, 100, 99))],
    "crowded-with-a-cycle": (random) => [100, [...ladder(random, 100, 99), [99, 98]]],
    "one-needs-all": () => [2000, times(1999, (i) => [1999, i])],
    "all-need-one": () => [2000, times(1999, (i) => [i, 1999])],
    "many-needs-and-a-cycle": () => [2000, [...times(1999, (i) => [0, i + 1]), [1999, 0]]],
  },
  hard: {
    "two-steps": (random, n) => [nodesFor(n), ladder(random, nodesFor(n), 2)],
    "shuffled-path": (random, n) => shuffledPath(random, nodesFor(n)),
  },
  traps: { rounds: 6, families: { large: (random) => planned(random, 2000) } },
});
