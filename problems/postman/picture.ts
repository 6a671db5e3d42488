import type { Scene, Tile } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";
import type { Round } from "./problem.ts";
import { bestRange } from "./fast.ts";

export interface Witness {
  floor: number;
  ceiling: number;
  /** Cells within the range that join every house to the post office. */
  route: Set<number>;
}

export function witness(...[village, altitudes]: Round): Witness {
  const [floor, ceiling] = bestRange(village, altitudes);
  const marks = Grid.from(village), heights = Grid.from(altitudes);
  const office = marks.find((mark) => mark === "P")!;
  const cameFrom = marks.map((_, cell) => cell === office ? office : -1);
  const queue = new Queue([office]);
  while (queue.length > 0) {
    const cell = queue.shift();
    for (const next of marks.neighbours8(cell)) {
      if (cameFrom.get(next) >= 0 || heights.get(next) < floor || heights.get(next) > ceiling) {
        continue;
      }
      cameFrom.set(next, cell);
      queue.push(next);
    }
  }
  const route = new Set([office]);
  for (const house of marks.findAll((mark) => mark === "K")) {
    for (let cell = house; !route.has(cell); cell = cameFrom.get(cell)) route.add(cell);
  }
  return { floor, ceiling, route };
}

export function picture(...[village, altitudes]: Round): Scene {
  const { floor, ceiling, route } = witness(village, altitudes);
  const side = village.length, houses = village.join("").split("K").length - 1;

  function tile(row: number, col: number): Tile {
    const mark = village[row][col], altitude = altitudes[row][col], text = String(altitude);
    if (mark !== ".") return { text: `${mark} ${text}`, tone: mark === "P" ? "start" : "goal" };
    if (route.has(row * side + col)) return { text, tone: "path" };
    return { text, tone: altitude >= floor && altitude <= ceiling ? "plain" : "blocked" };
  }

  return {
    headline: `The least fatigue is ${
      ceiling - floor
    }: stay between altitudes ${floor} and ${ceiling}`,
    boards: [{ title: "Altitudes", rows: side, cols: side, tile }],
    legend: {
      start: "post office",
      goal: "house",
      path: "on the round",
      plain: "in range",
      blocked: "out of range",
    },
    notes: [`The round uses ${count(route.size, "cell")} to serve ${count(houses, "house")}.`],
  };
}
