import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { cuts, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { CAP_STONES, MAX_POSITION, MAX_STONES, problem, type River } from "./problem.ts";
import {
  carpetThenFives,
  carpetThenGap,
  crossing,
  level,
  moved,
  ramp,
  river,
  spaced,
  topSpeed,
  withDecoys,
} from "./rivers.ts";
import { traps } from "./traps.ts";

function family(
  make: (random: Random, jumps: number) => number[],
): (random: Random, size: number) => River {
  return (random, size) => river(make(random, random.scaled(size, 4, MAX_STONES) - 1));
}

const MOODS = [[-1, 0, 1], [-1, 0, 1, 1], [0, 1], [-1, 1, 1], [0, 1, 1, 1]];

/** Speeds up, and then slows down as fast as the rules allow, or nearly. */
function braking(random: Random, jumps: number): number[] {
  const peak = random.int(Math.ceil(jumps / 2), jumps);
  let speed = 0;
  const change = (i: number): number =>
    i < peak ? random.pick([0, 1, 1, 1]) : random.pick([-1, -1, 0]);
  return spaced(times(jumps, (i) => speed = Math.max(1, speed + change(i))));
}

/** Every river up to position 14. Past 6, only those with a stone at 1: the rest all fail alike. */
function* tiny(): IterableIterator<River> {
  for (let bits = 1; bits < 2 ** 14; bits += bits < 2 ** 6 + 1 ? 1 : 2) {
    const stones = [0];
    for (let i = 0; bits >> i > 0; i++) if (bits >> i & 1) stones.push(i + 1);
    yield [stones];
  }
}

/** Changes to the gaps, which keep the rest of a crossing legal where moving one stone would not. */
function* simpler([stones]: River): IterableIterator<number[]> {
  const rest = stones.slice(1), gaps = rest.map((position, i) => position - stones[i]);
  for (const [from, to] of cuts(rest.length)) {
    yield [0, ...rest.toSpliced(from, to - from)];
    yield spaced(gaps.toSpliced(from, to - from));
  }
  for (const by of [1, 2]) yield spaced(gaps.map((gap) => Math.max(1, gap - by)));
  for (let i = gaps.length - 1; i >= 0; i--) {
    for (const gap of new Set([1, gaps[i] >> 1, gaps[i] - 1])) {
      if (gap >= 1 && gap < gaps[i]) yield spaced(gaps.with(i, gap));
    }
    if (gaps[i] > 1) yield stones.with(i + 1, stones[i + 1] - 1);
  }
}

const N = MAX_STONES;

export const generator: Generator<River> = generatorFor(problem, {
  tiny,
  families: {
    dense: family((random, jumps) => {
      const widest = random.int(2, 4);
      const gaps = times(jumps, (i) => random.int(1, Math.min(i + 1, widest)));
      const total = gaps.reduce((sum, gap) => sum + gap);
      return spaced([...gaps, random.int(1, topSpeed(total) + 2)]);
    }),
    sparse: family((random, jumps) =>
      spaced(times(jumps, (i) => random.int(1, 1 + Math.ceil(Math.sqrt(i)))))
    ),
    planted: family((random, jumps) => {
      const path = crossing(random, Math.ceil(jumps / 2), random.pick(MOODS));
      return withDecoys(random, path, random.int(0, jumps));
    }),
    "near-miss": family((random, jumps) => {
      const path = crossing(random, jumps, random.pick(MOODS));
      const from = random.chance(0.5) ? jumps : random.int(1, jumps);
      return withDecoys(random, moved(path, from, random.pick([-2, -1, 1, 2])), jumps >> 2);
    }),
    braking: family((random, jumps) => {
      const path = moved(braking(random, jumps), jumps, random.pick([0, 0, -1]));
      return withDecoys(random, path, random.int(0, jumps));
    }),
    // Two crossings share stones at different speeds, and only one goes on to the end.
    "two-lanes": family((random, jumps) => {
      const path = crossing(random, Math.ceil(jumps * 0.7), random.pick(MOODS));
      const other = crossing(random, jumps, random.pick(MOODS));
      return [...path, ...other.filter((position) => position < path[path.length - 2])];
    }),
    // A crossing that would be legal if positions or gaps lost their high bits.
    "far-bank": family((random, jumps) => {
      const path = crossing(random, jumps, random.pick(MOODS));
      const by = random.pick([
        2 ** random.int(7, 30),
        10 ** random.int(2, 9),
        MAX_POSITION - path[jumps],
      ]);
      return moved(path, random.chance(0.7) ? jumps : random.int(1, jumps), by);
    }),
  },
  traps,
  extremes: {
    "longest-jump": () => [spaced(ramp(N - 1))],
    "last-jump-too-long": () => [spaced([...ramp(N - 2), N])],
    "last-jump-shortest": () => [spaced([...ramp(N - 2), N - 3])],
    "last-jump-too-short": () => [spaced([...ramp(N - 2), N - 4])],
    "long-cruise": () => [spaced([...ramp(990), ...level(N - 991, 990)])],
    "up-and-down": () => [spaced([...ramp(N / 2), ...ramp(N / 2 - 1).reverse()])],
    "side-by-side": () => [spaced(level(N - 1, 1))],
    "steady-twos": () => [spaced([1, ...level(N - 2, 2)])],
    "farthest-stone": () => [[...spaced(level(N - 2, 1)), MAX_POSITION]],
    "farthest-after-ramp": () => [[...spaced(ramp(N - 2)), MAX_POSITION]],
    // At speed, each jump passes over hundreds of stones.
    "over-the-carpet": () => {
      const runway = spaced(ramp(900)), from = runway[900];
      return river([...runway, ...times(1000, (i) => from + i + 1), from + 901 + 902]);
    },
  },
  hard: {
    "carpet-just-enough": (_, n) => carpetThenGap(n, 0),
    "carpet-just-short": (_, n) => carpetThenGap(n, 1),
    "carpet-cannot-brake": (_, n) => carpetThenFives(n, 2),
    "carpet-brakes-in-time": (_, n) => carpetThenFives(n, 4),
    "holes-then-gap": (random, n) => {
      const gaps = times(n - 2, (i) => i > 9 && random.chance(0.3) ? 2 : 1);
      return [spaced([...gaps, 2 * topSpeed(n)])];
    },
    planted: (random, n) => {
      const path = crossing(random, Math.max(1, n >> 2), MOODS[1]);
      return river(withDecoys(random, path, n - path.length), n);
    },
  },
  scale: { unit: "stones", sizes: [250, 500, 1000, MAX_STONES], cap: CAP_STONES },
  shrink: (args) =>
    Iterator.from(simpler(args)).filter((stones) => stones.length >= 2).map((stones) => [stones]),
});
