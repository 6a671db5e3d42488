/** Floor plans: which rooms open, and where the start is. `generate.ts` gives them words. */
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";

/** `row` and `col` count from 0 here. */
export interface Layout {
  open: boolean[][];
  row: number;
  col: number;
}

/** Each room opens by chance, and a wandering corridor makes sure of a way out. */
export function scattered(random: Random, rows: number, cols: number, share: number): Layout {
  const open = table(rows, cols, () => random.chance(share));
  const row = random.int(0, rows - 1), col = random.int(0, cols - 1);
  const down = random.pick([-1, 1]), right = random.pick([-1, 1]);
  let r = row, c = col;
  for (open[r][c] = true; r > 0 && c > 0 && r < rows - 1 && c < cols - 1; open[r][c] = true) {
    if (random.chance(0.5)) r += down;
    else c += right;
  }
  return { open, row, col };
}

/** An inner hall whose border is locked, but for one room by the corner far from the start. */
function hall(rows: number, cols: number, opens: (row: number, col: number) => boolean): Layout {
  const open = table(
    rows,
    cols,
    (r, c) => r > 0 && c > 0 && r < rows - 1 && c < cols - 1 && opens(r, c),
  );
  open[1][1] = open[rows - 2][cols - 2] = open[rows - 1][cols - 2] = true;
  return { open, row: 1, col: 1 };
}

export function emptyHall(rows: number, cols: number): Layout {
  return hall(rows, cols, () => true);
}

/** Locked pillars, so that a quarter of the rooms are reached but do not open. */
export function pillars(rows: number, cols: number): Layout {
  return hall(rows, cols, (r, c) => r % 2 === 1 || c % 2 === 1 || r === rows - 2);
}

/** One corridor, left and right along every other row. */
export function snake(rows: number, cols: number): Layout {
  return hall(
    rows,
    cols,
    (r, c) => r % 2 === 1 || c === (r % 4 === 2 ? cols - 2 : 1) || r === rows - 2,
  );
}

/** One corridor, up and down the diagonals. It takes in two rooms of three; a snake, one of two. */
export function staircase(side: number): Layout {
  return hall(side, side, (r, c) => {
    if ((r + c) % 3 !== 1) return true;
    return (r + c) % 2 === 0 ? r === 1 || c === side - 2 : c === 1 || r === side - 2;
  });
}

/**
 * Corridors that fork again and again from the middle, so that hundreds of rooms lie at one
 * distance: more than in an open hall. One far tip leads out. The side must be 99 or more.
 */
export function forks(side: number): Layout {
  const open = table(side, side, () => false);
  function draw(row: number, col: number, arm: number): void {
    for (let step = -arm; step <= arm; step++) {
      open[row][col + step] = open[row + step][col - arm] = open[row + step][col + arm] = true;
    }
    for (const r of [row - arm, row + arm]) {
      for (const c of [col - arm, col + arm]) {
        if (arm > 3) draw(r, c, arm / 2);
        else open[r][c - 1] = open[r][c + 1] = true;
      }
    }
  }
  draw(49, 49, 24);
  for (let row = 94; row < side; row++) open[row][94] = true;
  return { open, row: 49, col: 49 };
}

/** Winding passages with a few loops, and one to three exits. Both sides must be 3 or more. */
export function maze(random: Random, rows: number, cols: number, loops: number): Layout {
  const open = table(rows, cols, () => false);
  const inner = (r: number, c: number): boolean => r > 0 && c > 0 && r < rows - 1 && c < cols - 1;
  const row = 1 + 2 * random.int(0, (rows - 3) >> 1), col = 1 + 2 * random.int(0, (cols - 3) >> 1);
  const trail = [[row, col]], steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  open[row][col] = true;
  while (trail.length > 0) {
    const [r, c] = trail[trail.length - 1];
    const ways = steps.filter(([d, e]) =>
      inner(r + 2 * d, c + 2 * e) && !open[r + 2 * d][c + 2 * e]
    );
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [d, e] = random.pick(ways);
    open[r + d][c + e] = open[r + 2 * d][c + 2 * e] = true;
    trail.push([r + 2 * d, c + 2 * e]);
  }
  for (let left = Math.round(loops * rows * cols); left > 0; left--) {
    open[random.int(1, rows - 2)][random.int(1, cols - 2)] = true;
  }
  for (let exits = random.int(1, 3); exits > 0; exits--) {
    if (random.chance(0.5)) open[0][1 + 2 * random.int(0, (cols - 3) >> 1)] = true;
    else open[1 + 2 * random.int(0, (rows - 3) >> 1)][0] = true;
  }
  return { open, row, col };
}

/** The layout after this many quarter turns clockwise. */
export function turned(layout: Layout, turns: number): Layout {
  if (turns === 0) return layout;
  const { open, row, col } = layout, last = open.length - 1;
  const once = table(open[0].length, open.length, (r, c) => open[last - c][r]);
  return turned({ open: once, row: col, col: last - row }, turns - 1);
}
