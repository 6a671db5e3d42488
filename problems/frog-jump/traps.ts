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

/** A fast lane and a slow one part, and meet again on one stone or on two side by side. Only one goes on. */
function lanes(random: Random): River {
  const difference = random.pick(RADICES), slow = random.int(difference >> 1, difference) + 5;
  const fast = slow + difference, fastLane = spaced(ramp(fast));
  const meeting = fastLane[fast] + random.pick([0, 0, 1]), fork = fastLane[slow];
  // The slow lane is that long exactly, and ends at the speed that it began with.
  const count = Math.floor((meeting - fork) / slow), jumps = level(count, slow);
  for (
    let spare = meeting - fork - count * slow, from = 0;
    spare > 0 && 2 * from < count - 1;
    from++
  ) {
    for (let i = from; i < count - 1 - from && spare > 0; i++, spare--) jumps[i]++;
  }
  const [end, speed] = random.chance(0.6) ? [meeting, slow] : [fastLane[fast], fast];
  const change = random.pick([-1, 1]), onward = spaced(times(5, (i) => speed + change * (i + 1)));
  return river([
    ...fastLane,
    ...spaced(jumps).map((at) => fork + at),
    ...onward.map((at) => end + at),
  ]);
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
    lanes,
    "more-lanes": lanes,
    clusters,
    "carpet-then-lock": carpetThenLock,
  },
};
