/** Random pairs nearly always make a cycle. These have an order, or only just fail to. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Each course needs each of the `reach` before it, with this chance. */
function steps(random: Random, courses: number, reach: number, chance: number = 1): number[][] {
  const pairs: number[][] = [];
  for (let course = 1; course < courses; course++) {
    for (let needed = Math.max(0, course - reach); needed < course; needed++) {
      if (random.chance(chance)) pairs.push([course, needed]);
    }
  }
  return pairs;
}

/** The same rules, with the courses renumbered and the pairs in another order. */
function disguised(random: Random, courses: number, pairs: number[][]): unknown[] {
  const names = random.shuffled(times(courses, (course) => course));
  return [courses, random.shuffled(pairs.map((pair) => [names[pair[0]], names[pair[1]]]))];
}

function planned(random: Random, size: number): unknown[] {
  const courses = random.scaled(size, 2, 2000), reach = random.pick([1, 2, 4, 12]);
  const pairs = steps(random, courses, reach, random.pick([0.2, 0.5, 0.9, 1]));
  // One pair against the plan, which may close a cycle of any length.
  const early = random.int(0, courses - 2), late = random.int(early + 1, courses - 1);
  if (random.chance(0.3)) pairs.push([early, late]);
  return disguised(random, courses, pairs);
}

const derived = generatorFor(problem, { families: { planned } });

/** The derived full-size inputs are left out: they are huge, and all have a cycle. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    "no-pairs": () => [2000, []],
    rising: (random) => [2000, steps(random, 2000, 1)],
    falling: (random) => [2000, steps(random, 2000, 1).map((pair) => pair.reverse())],
    ring: (random) => disguised(random, 2000, [...steps(random, 2000, 1), [0, 1999]]),
    "last-needs-all": (random) => disguised(random, 2000, times(1999, (i) => [1999, i])),
    // Its needs are met one at a time, so a count of them that is too low lets it in too early.
    "last-needs-a-chain": (random) =>
      disguised(random, 2000, [...steps(random, 1999, 1), ...times(1999, (i) => [1999, i])]),
    "all-need-first": (random) => disguised(random, 2000, times(1999, (i) => [i + 1, 0])),
  },
  hard: {
    ladder: (random, n) => disguised(random, n, steps(random, n, 3)),
    dense: (random, n) => disguised(random, n, steps(random, n, Math.ceil(n / 30))),
  },
  scale: { unit: "courses", sizes: [250, 500, 1000, 2000], cap: 2000 },
};
