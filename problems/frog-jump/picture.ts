import type { Scene, Tile } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";

export interface Witness {
  /** The indices of the stones on a way to the farthest stone that can be reached. */
  path: number[];
  /** For each stone, every jump that can end on it. The first stone has 0. */
  arrivals: number[][];
}

export function witness(stones: number[]): Witness {
  const indexAt = new Map(stones.map((position, index) => [position, index]));
  const arrivals = stones.map((_, index): number[] => index === 0 ? [0] : []);
  for (const [from, speeds] of arrivals.entries()) {
    for (const speed of speeds) {
      for (let jump = Math.max(1, speed - 1); jump <= speed + 1; jump++) {
        const to = indexAt.get(stones[from] + jump);
        // Jumps from one stone arrive together, so a repeat is always the latest entry.
        if (to !== undefined && arrivals[to].at(-1) !== jump) arrivals[to].push(jump);
      }
    }
  }
  let stone = arrivals.findLastIndex((speeds) => speeds.length > 0), jump = arrivals[stone][0];
  const path = [stone];
  while (stone > 0) {
    stone = indexAt.get(stones[stone] - jump)!;
    path.push(stone);
    jump = arrivals[stone].find((speed) => Math.abs(speed - jump) <= 1)!;
  }
  return { path: path.reverse(), arrivals };
}

function listed(numbers: number[]): string {
  const shown = numbers.length > 12 ? [...numbers.slice(0, 6), "…", ...numbers.slice(-6)] : numbers;
  return shown.join(", ");
}

export function picture(stones: number[]): Scene {
  const { path, arrivals } = witness(stones);
  const last = stones.length - 1, farthest = path[path.length - 1], onPath = new Set(path);
  const jumps = path.slice(1).map((stone, i) => stones[stone] - stones[path[i]]);

  function tile(_: number, stone: number): Tile {
    const text = String(stones[stone]);
    if (stone === 0) return { text, tone: "start" };
    if (stone === last) return { text, tone: "goal" };
    if (onPath.has(stone)) return { text, tone: "path" };
    return { text, tone: arrivals[stone].length > 0 ? "plain" : "blocked" };
  }

  const notes = jumps.length > 0 ? [`Jumps: ${listed(jumps)}.`] : [];
  if (farthest < last) {
    const onward = new Set(arrivals[farthest].flatMap((speed) => [speed - 1, speed, speed + 1]));
    const lengths = listed([...onward].filter((jump) => jump > 0).sort((a, b) => a - b));
    notes.push(`From ${stones[farthest]} it can jump ${lengths}, and no stone is there.`);
  }
  return {
    headline: farthest === last
      ? `The frog crosses, in ${count(jumps.length, "jump")}`
      : `The frog cannot cross: it gets as far as ${stones[farthest]}`,
    boards: [{
      title: "Stones",
      rows: 1,
      cols: stones.length,
      tile,
      arcs: jumps.map((jump, i) => ({ from: path[i], to: path[i + 1], label: String(jump) })),
    }],
    legend: {
      start: "first",
      goal: "last",
      path: "landed on",
      plain: "reachable",
      blocked: "out of reach",
    },
    notes,
  };
}
