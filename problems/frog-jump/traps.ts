/** Long rivers with one way across, which a search loses if it forgets or confuses any state. */
import type { Generator } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { MAX_STONES, type River } from "./problem.ts";
import { level, ramp, river, spaced, topSpeed } from "./rivers.ts";

/** Numbers by which people pack a stone and a speed into one key, or at which a type overflows. */
const RADICES = [10, 16, 32, 50, 64, 100, 128, 200, 256, 500, 512];

/** Heads for each speed in turn, and drifts round it. So many different states meet in one memo. */
function tour(random: Random, speeds: number[]): River {
  const jumps: number[] = [];
  let speed = 0;
  for (const [leg, goal] of speeds.entries()) {
    const drift = random.pick([0, 0.5, 0.5]), left = MAX_STONES - 1 - jumps.length;
    const length = leg === speeds.length - 1
      ? left
      : Math.abs(goal - speed) + random.pick([0, random.int(0, left >> 1)]);
    for (let i = Math.min(length, left), arrived = false; i > 0; i--) {
      arrived ||= speed === goal;
      speed += arrived && Math.abs(speed - goal) < drift * goal
        ? random.int(-1, 1)
        : Math.sign(goal - speed);
      jumps.push(speed);
    }
  }
  return [spaced(jumps)];
}

/** The jumps of a slow lane that is `length` long, and ends at `speed`. */
type Lane = (speed: number, length: number) => number[];

/** Reaches its speed and holds it, but for a gentle rise that makes the length exact. */
const steady: Lane = (speed, length) => {
  const rest = length - speed * (speed + 1) / 2, count = Math.floor(rest / speed);
  const jumps = level(count, speed);
  for (let spare = rest % speed, from = 0; spare > 0 && 2 * from < count - 1; from++) {
    for (let i = from; i < count - 1 - from && spare > 0; i++, spare--) jumps[i]++;
  }
  return [...ramp(speed), ...jumps];
};

/** Keeps up with the fast lane for as long as it can, and then brakes. It needs the fewest stones. */
const braking: Lane = (speed, length) => {
  const peak = Math.floor(Math.sqrt(length)) - 1, slowing = ramp(peak - 1).slice(speed - 1);
  let spare = length - peak * peak + speed * (speed - 1) / 2;
  // Repeated jumps take up what is left, without leaving less than the shortest of them.
  const repeats: number[] = [];
  while (spare > 0) {
    repeats.push(spare <= peak ? spare : Math.min(peak, spare - speed));
    spare -= repeats[repeats.length - 1];
  }
  return [...ramp(peak), ...[...slowing, ...repeats].sort((a, b) => b - a)];
};

/** A fast lane and a slow one part, and meet again on one stone or on two side by side. Only one goes on. */
function lanes(random: Random, slow: number, fast: number, lane: Lane): River {
  const fastLane = spaced(ramp(fast)), meeting = fastLane[fast] + random.int(0, 1);
  const [end, speed] = random.chance(0.6) ? [meeting, slow] : [fastLane[fast], fast];
  const change = random.pick([-1, 1]), onward = spaced(times(5, (i) => speed + change * (i + 1)));
  return river([...fastLane, ...spaced(lane(slow, meeting)), ...onward.map((at) => end + at)]);
}

/** At a high speed, each landing offers a few stones side by side, of which most lead nowhere. */
function clusters(random: Random): River {
  let speed = random.pick([130, 260, 520, 1030, 1030, 1600]) + random.int(0, 30);
  const stones = spaced(ramp(speed));
  for (let left = random.int(5, 60), at = stones[speed]; left > 0; left--) {
    stones.push(at += speed += random.int(-1, 1));
    if (left > 2) {
      stones.push(...[-2, -1, 1, 2].filter(() => random.chance(0.4)).map((by) => at + by));
    }
  }
  return river(stones);
}

/** A carpet offers dozens of speeds, and the stones after it suit only two or three of them. */
function carpetThenLock(random: Random): River {
  const runUp = random.pick([1, 1, 45]), carpet = random.chance(0.7) ? 1930 : random.int(100, 1000);
  const top = topSpeed(carpet + runUp * (runUp + 1) / 2);
  const speed = random.pick([
    3,
    random.int(4, 12),
    random.int(3, top),
    random.int(3, top),
    top - 1,
  ]);
  const change = speed < 25 ? 1 : random.pick([-1, 1]);
  return [spaced([...ramp(runUp), ...level(carpet, 1), ...times(20, (i) => speed + change * i)])];
}

export const traps: Generator<River>["traps"] = {
  rounds: 20,
  families: {
    "wide-tour": (random) =>
      tour(
        random,
        times(random.int(1, 3), () => random.scaled(0.5 + random.fraction() / 2, 3, 1500)),
      ),
    "falling-tour": (random) => tour(random, [random.int(150, 450), random.int(15, 60)]),
    "slow-tour": (random) => tour(random, [random.int(20, 60), random.int(4, 8)]),
    "steady-lanes": (random) => {
      const difference = random.pick(RADICES), slow = random.int(difference >> 1, difference) + 5;
      return lanes(random, slow, slow + difference, steady);
    },
    "braking-lanes": (random) => {
      const slow = random.int(6, 12);
      return lanes(random, slow, slow + random.pick([100, 256, 256, 1000, 1000, 1024]), braking);
    },
    clusters,
    "carpet-then-lock": carpetThenLock,
  },
};
