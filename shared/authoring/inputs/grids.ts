/** Classic grids, as ranks in reading order: snakes, spirals, mazes, slopes and rings. */
import { table, times } from "../lists.ts";
import { graphOf } from "./graphs.ts";
import { type Choices, maybeFlipped, padding, type Pattern, sequence } from "./sequences.ts";

type Cells = (row: number, col: number) => number;
export type Layout = (rows: number, cols: number, choices: Choices) => Cells;

/** How many rings lie outside a cell. */
const ringOf = (rows: number, cols: number): Cells => (row, col) =>
  Math.min(row, col, rows - 1 - row, cols - 1 - col);

export const snake: Layout = (_, cols) => (row, col) =>
  row * cols + (row % 2 === 0 ? col : cols - 1 - col);
export const diagonals: Layout = () => (row, col) => row + col;
export const chequerboard: Layout = () => (row, col) => (row + col) % 2;

/** One that winds across, from the first cell to the last row. */
export const corridor: Layout = (_, cols) => (row, col) =>
  Number(row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0));

/** A list's pattern, in reading order. */
export function along(pattern: Pattern): Layout {
  return (rows, cols, choices) => {
    const ranks = pattern(rows * cols, choices);
    return (row, col) => ranks[row * cols + col];
  };
}

/** A small grid in which one row and one column repeat. */
export const paddedGrid: Layout = (rows, cols, choices) => {
  const { plan } = choices, side = plan.int(3, 6), ranks = gridOf(side, side, choices);
  const [rowOf, colOf] = [padding(side, rows, plan), padding(side, cols, plan)];
  return (row, col) => ranks[rowOf(row) * side + colOf(col)];
};

/** Each gives a cell its place in a list, so that any sequence can be laid along it. */
const ROUTES: Layout[] = [
  (_, cols) => (row, col) => row * cols + col,
  snake,
  // A spiral.
  (rows, cols) => (row, col) => {
    const ring = ringOf(rows, cols)(row, col), height = rows - 2 * ring, width = cols - 2 * ring;
    const along = row + col - 2 * ring, isOutward = row === ring || col === ring + width - 1;
    return rows * cols - height * width + (isOutward ? along : 2 * (height + width - 2) - along);
  },
  diagonals,
  () => (_, col) => col,
  ringOf,
];

/** Rank 0 is floor, and 1 is wall. */
const FLOOR_PLANS: Layout[] = [
  corridor,
  // A corridor that winds inwards.
  (rows, cols) => (row, col) => {
    const ring = ringOf(rows, cols)(row, col);
    return (ring + Number(row === ring + 1 && col === ring)) % 2;
  },
  () => (row, col) => Number(row > 0 && col % 2 === 1), // A comb.
  chequerboard,
  // A maze with one way between any two places.
  (rows, cols, { noise }) => {
    const choose: Cells = (row, col) => Number(col === 0 || (row > 0 && noise.chance(0.5)));
    const opensUp = table(rows + 1, cols + 1, choose);
    return (row, col) => {
      if (row % 2 === 1) return col % 2 === 1 ? 1 : 1 - opensUp[row + 1][col];
      return col % 2 === 1 ? opensUp[row][col + 1] : 0;
    };
  },
  // Rectangles, which may overlap.
  (rows, cols, { plan }) => {
    const side = (length: number): number[] =>
      times(2, () => plan.int(0, length - 1)).sort((a, b) => a - b);
    const blocks = times(plan.int(1, 5), () => [...side(rows), ...side(cols)]);
    return (row, col) =>
      blocks.filter(([top, bottom, left, right]) =>
        row >= top && row <= bottom && col >= left && col <= right
      ).length % 2;
  },
];

const scattered: Layout = (_rows, _cols, { plan, noise }) => {
  const top = plan.pick([1, 1, 1, 2, 2, 3, 9, 99]), floor = plan.pick([0, 0, 0.3, 0.5, 0.7, 0.9]);
  return () => noise.chance(floor) ? 0 : noise.int(0, top);
};

const routed: Layout = (rows, cols, choices) => {
  const placeOf = choices.plan.pick(ROUTES)(rows, cols, choices);
  const isRising = choices.plan.chance(0.3), ranks = sequence(rows * cols, choices);
  return isRising ? placeOf : (row, col) => ranks[placeOf(row, col)];
};

/** An undirected graph, with a loop at every node or at none. */
const adjacency: Layout = (rows, cols, choices) => {
  const loop = choices.plan.int(0, 1);
  const joined = new Set(
    graphOf(rows, 0, rows * cols, choices).edges.flatMap(([a, b]) => [a * cols + b, b * cols + a]),
  );
  return (row, col) => row === col ? loop : Number(joined.has(row * cols + col));
};

const floorPlan: Layout = (rows, cols, choices) =>
  choices.plan.pick(FLOOR_PLANS)(rows, cols, choices);

const LAYOUTS = [
  ...times(4, () => scattered),
  routed,
  routed,
  routed,
  floorPlan,
  floorPlan,
  adjacency,
];

/** Any layout, perhaps mirrored or turned on its side. */
export function gridOf(rows: number, cols: number, choices: Choices): number[] {
  const { plan } = choices, isTurned = plan.chance(0.5);
  const [isUpsideDown, isMirrored] = [plan.chance(0.3), plan.chance(0.3)];
  const cells = plan.pick(LAYOUTS)(isTurned ? cols : rows, isTurned ? rows : cols, choices);
  const ranks = times(rows * cols, (i) => {
    const down = Math.floor(i / cols), across = i % cols;
    const row = isUpsideDown ? rows - 1 - down : down,
      col = isMirrored ? cols - 1 - across : across;
    return isTurned ? cells(col, row) : cells(row, col);
  });
  return maybeFlipped(ranks, plan);
}
