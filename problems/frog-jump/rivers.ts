/** Pieces from which `generate.ts` and `traps.ts` build rivers. */
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { MAX_STONES, type River } from "./problem.ts";

/** Stones from 0, with these gaps between them. */
export function spaced(gaps: number[]): number[] {
  let position = 0;
  return [0, ...gaps.map((gap) => position += gap)];
}

/** The stones of a legal crossing, whose speed changes by picks from `changes`. */
export function crossing(random: Random, jumps: number, changes: number[]): number[] {
  let speed = 0;
  return spaced(times(jumps, () => speed = Math.max(1, speed + random.pick(changes))));
}

/** In order, without repeats, and cut from the middle to `most`, so that both banks stay. */
export function river(positions: number[], most: number = MAX_STONES): River {
  const sorted = Int32Array.from(positions).sort(), stones: number[] = [];
  for (const position of sorted) if (position > (stones.at(-1) ?? -1)) stones.push(position);
  if (stones.length > most) stones.splice(most >> 1, stones.length - most);
  return [stones];
}

/** Extra stones, near the path or anywhere, that offer jumps which lead nowhere. */
export function withDecoys(random: Random, path: number[], decoys: number): number[] {
  const end = path[path.length - 1], near = random.chance(0.5);
  const decoy = (): number => near ? random.pick(path) + random.int(-2, 2) : random.int(1, end);
  return [...path, ...times(decoys, decoy).filter((position) => position < end)];
}

/** Every stone from index `from` on, moved along. */
export function moved(stones: number[], from: number, by: number): number[] {
  return stones.map((position, i) => i >= from ? position + by : position);
}

/** Jumps of 1, 2, 3 and so on. */
export function ramp(jumps: number): number[] {
  return times(jumps, (i) => i + 1);
}

export function level(jumps: number, length: number): number[] {
  return times(jumps, () => length);
}

/** The top speed on reaching the last of `stones` stones that stand side by side. */
export function topSpeed(stones: number): number {
  return Math.floor((Math.sqrt(8 * (stones - 1) + 1) - 1) / 2);
}

/** A full carpet of stones, and then a gap that is `excess` beyond the longest jump from it. */
export function carpetThenGap(n: number, excess: number): River {
  return [spaced([...level(n - 2, 1), topSpeed(n - 1) + 1 + excess])];
}

/**
 * A carpet offers every speed. Then come stones 5 apart, where speed cannot change, and a last
 * gap. A gap of 4 can be jumped. One of 2 cannot, though no gap is too wide for the frog.
 */
export function carpetThenFives(n: number, lastGap: number): River {
  const fives = topSpeed(n) >> 1;
  return [spaced([...level(n - 2 - fives, 1), ...level(fives, 5), lastGap])];
}
