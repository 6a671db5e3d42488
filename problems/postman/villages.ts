/** Kinds of village, from which `generate.ts` picks. */
import { table, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { Grid } from "@shared/grid.ts";
import { MAX_ALTITUDE, type Round } from "./problem.ts";

export type Terrain = (row: number, col: number) => number;

export const MIDDLE = MAX_ALTITUDE / 2;

/** A village whose first stop is the post office. Stops are cells, `row * side + col`. */
export function round(side: number, stops: number[], terrain: Terrain): Round {
  const marks = new Array<string>(side * side).fill(".");
  for (const stop of stops) marks[stop] = "K";
  marks[stops[0]] = "P";
  const map = marks.join("");
  return [
    times(side, (row) => map.slice(row * side, (row + 1) * side)),
    table(side, side, terrain),
  ];
}

export function someStops(random: Random, side: number, most: number): number[] {
  const stops = new Set<number>(), wanted = Math.min(side * side, random.int(2, most));
  while (stops.size < wanted) stops.add(random.int(0, side * side - 1));
  return [...stops];
}

/** Stops at similar altitudes leave both the floor and the ceiling to be chosen. */
export function levelled(
  side: number,
  stops: number[],
  level: () => number,
  terrain: Terrain,
): Round {
  const [village, altitudes] = round(side, stops, terrain);
  for (const stop of stops) altitudes[Math.floor(stop / side)][stop % side] = level();
  return [village, altitudes];
}

/** The same village, mirrored or transposed at random. */
export function turned(random: Random, [village, altitudes]: Round): Round {
  const side = village.length, [flipRows, flipCols, swap] = times(3, () => random.chance(0.5));
  function view<T>(rows: ArrayLike<T>[]): T[][] {
    return table(side, side, (row, col) => {
      const r = flipRows ? side - 1 - row : row, c = flipCols ? side - 1 - col : col;
      return swap ? rows[c][r] : rows[r][c];
    });
  }
  return [view(village).map((marks) => marks.join("")), view(altitudes)];
}

/** Level roads, parted by walls. Each wall can be crossed low or high, and cheap low is dear high. */
export function gates(random: Random, side: number, step: number): Round {
  const walls = side >> 1, reach = step * (walls + 1), level = Math.min(MIDDLE, 3 * reach);
  const depths = random.shuffled(times(walls, (i) => step * (i + 1)));
  return levelled(side, [0, side * side - 1], () => level, (row) => {
    if (row % 2 === 0) return level;
    const depth = depths[row >> 1], extra = random.int(0, random.chance(0.3) ? step : reach >> 1);
    return random.chance(0.5) ? level - depth - extra : level + reach - depth + extra;
  });
}

/** One road that winds over the whole map, between cliffs. */
export function snake(random: Random, side: number, spread: number): Round {
  const lastRoad = (side - 1) & ~1, end = lastRoad * side + (lastRoad % 4 === 0 ? side - 1 : 0);
  return levelled(side, [0, end], () => MIDDLE, (row, col) => {
    if (row % 2 === 0 || col === (row % 4 === 1 ? side - 1 : 0)) {
      return MIDDLE + random.int(-spread, spread);
    }
    const cliff = random.int(3 * spread, MIDDLE - 1);
    return random.chance(0.5) ? MIDDLE - cliff : MIDDLE + cliff;
  });
}

/** Low roads that never touch but where they fork, between high ground. The house is at the far end. */
export function maze(random: Random, side: number): Round {
  const road = Grid.filled(side, side, false), trail = [0];
  let farthest = 0, longest = 0;
  road.set(0, true);
  while (trail.length > 0) {
    const here = trail[trail.length - 1];
    if (trail.length > longest) [farthest, longest] = [here, trail.length];
    const ways = road.neighbours8(here).filter((next) =>
      !road.get(next) && road.neighbours8(next).every((other) => other === here || !road.get(other))
    );
    if (ways.length === 0) trail.pop();
    else road.set(trail[trail.push(random.pick(ways)) - 1], true);
  }
  return round(
    side,
    [0, farthest],
    (row, col) => road.get(road.cell(row, col)) ? random.int(4, 6) : 9,
  );
}

/** A winding road that also swerves at every step, so that a sweep in any order gains little on it. */
export function zigzag(side: number): Round {
  const lanes = Math.floor((side + 1) / 3), lastCol = lanes % 2 === 1 ? side - 1 : 0;
  const end = (3 * (lanes - 1) + lastCol % 2) * side + lastCol;
  return round(side, [0, end], (row, col) => {
    const lane = Math.floor(row / 3), turn = lane % 2 === 0 ? side - 1 : 0;
    return lane < lanes && (row % 3 === col % 2 || col === turn) ? 1 : 9;
  });
}

/**
 * Every altitude differs. The stops are at one end of the order, and the one cell that joins them
 * at the other. A `decoy` joins them at once, at a higher cost. Cliffs keep the search small.
 */
export function distantPass(side: number, upwards: boolean, decoy: boolean): Round {
  const pass = side * side + 1;
  const [village, depths] = levelled(side, [0, 2], () => 0, (row, col) => {
    if (row > 1 || col > 3) return 1 + row * side + col;
    if (col === 1 && row === 0) return pass;
    return col === 1 && decoy ? -2 * pass : 3 * pass;
  });
  return [village, depths.map((row) => row.map((depth) => MIDDLE + (upwards ? depth : -depth)))];
}
