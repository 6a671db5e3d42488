import type { Scene, Tile, Tone } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";
import type { Lair } from "./problem.ts";
import { opens } from "./rules.ts";

export interface Witness {
  open: Grid<boolean>;
  /** The rooms on a shortest way to each room, or 0 where there is none. */
  distance: Grid<number>;
  /** A shortest way out, from the start. Empty if there is none. */
  wayOut: number[];
}

export function witness(...[, codes, row, col, card]: Lair): Witness {
  const open = Grid.from(codes).map((code) => opens(code, card));
  const distance = open.map(() => 0);
  const queue = new Queue([open.cell(row - 1, col - 1)]);
  distance.set(queue.peek(), 1);
  let last: number | undefined;
  while (queue.length > 0) {
    const room = queue.shift();
    if (!open.get(room)) continue;
    if (open.isBorder(room)) last ??= room;
    for (const next of open.neighbours4(room)) {
      if (distance.get(next) > 0) continue;
      distance.set(next, distance.get(room) + 1);
      queue.push(next);
    }
  }
  const wayOut: number[] = [];
  while (last !== undefined) {
    wayOut.push(last);
    const before = distance.get(last) - 1;
    last = open.neighbours4(last).find((room) =>
      before > 0 && open.get(room) && distance.get(room) === before
    );
  }
  return { open, distance, wayOut: wayOut.reverse() };
}

export function picture(...lair: Lair): Scene {
  const [task, codes, row, col, card] = lair;
  const { open, distance, wayOut } = witness(...lair);
  const start = open.cell(row - 1, col - 1), exit = wayOut.at(-1), onWay = new Set(wayOut);
  const reached = distance.findAll((rooms) => rooms > 0);
  const locked = reached.filter((room) => !open.get(room)).length;
  const place = (room: number): string => `row ${open.row(room) + 1}, column ${open.col(room) + 1}`;

  function tone(room: number): Tone {
    if (room === start) return "start";
    if (room === exit) return "goal";
    if (onWay.has(room)) return "path";
    if (!open.get(room)) return "blocked";
    return distance.get(room) > 0 ? "plain" : "faint";
  }

  function tile(r: number, c: number): Tile {
    const room = open.cell(r, c), rooms = distance.get(room);
    return { text: rooms > 0 ? `${codes[r][c]} ${rooms}` : codes[r][c], tone: tone(room) };
  }

  const leaving = exit === undefined
    ? "There is no way out"
    : `The shortest way out has ${count(wayOut.length, "room")}`;
  return {
    headline: task === 1 ? `${count(reached.length, "room")} can be reached` : leaving,
    boards: [{
      title: `Rooms and distances, for the card ${card}`,
      rows: open.rows,
      cols: open.cols,
      tile,
    }],
    legend: {
      start: "start",
      goal: "exit",
      path: "way out",
      plain: "opens",
      faint: "opens, not reached",
      blocked: "locked",
    },
    notes: [
      `Reached from ${place(start)}: ${reached.length - locked} open and ${locked} locked.`,
      ...(exit === undefined ? [] : [`The nearest exit is ${place(exit)}.`]),
    ],
  };
}
