/** What several witnesses need: ways to show them, and walks over trees, grids and graphs. */
import type { Board } from "./scene.ts";
import { ensure, type Explanation } from "./witness.ts";

/** Items in a sentence. Of a long list, only its ends. */
export function listed(items: readonly unknown[], between: string = ", "): string {
  return (items.length > 14 ? [...items.slice(0, 6), "…", ...items.slice(-6)] : items).join(
    between,
  );
}

/** Numbers as a sum or a product, with brackets round the negative ones. */
export function terms(numbers: number[], sign: string = "+"): string {
  return listed(numbers.map((n, i) => n < 0 && i > 0 ? `(${n})` : n), ` ${sign} `);
}

export const total = (numbers: number[]): number => numbers.reduce((sum, n) => sum + n, 0);

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** Whether these are places of a list, each after the one before. */
export function arePlaces(places: number[], { length }: ArrayLike<unknown>): boolean {
  return places.every((place, i) => place > (places[i - 1] ?? -1) && place < length);
}

/** A list in one row, with some places marked. */
export function markedRow(title: string, items: ArrayLike<unknown>, places: number[]): Board {
  const marked = new Set(places);
  return {
    title,
    rows: 1,
    cols: items.length,
    tile: (_, col) => ({ text: String(items[col]), tone: marked.has(col) ? "path" : "plain" }),
  };
}

/** Shows a witness that is some places of one list. */
export function chosen(
  says: string,
  title: string,
  items: ArrayLike<unknown>,
  places: number[],
): Explanation {
  return { says, boards: items.length > 0 ? [markedRow(title, items, places)] : [] };
}

export type Cell = [row: number, col: number];

/** The cells of a grid that share a side with this one. */
export function sidesOf(grid: unknown[][], [row, col]: Cell): Cell[] {
  const all: Cell[] = [[row - 1, col], [row, col + 1], [row + 1, col], [row, col - 1]];
  return all.filter(([row, col]) => grid[row]?.[col] !== undefined);
}

export function cellsOf(grid: unknown[][]): Cell[] {
  return grid.flatMap((line, row) => line.map((_, col): Cell => [row, col]));
}

/** Whether each cell shares a side with the one before, and none comes twice. */
export function isWalk(cells: Cell[]): boolean {
  const steps = cells.slice(1).map(([row, col], i) =>
    Math.hypot(row - cells[i][0], col - cells[i][1])
  );
  return steps.every((step) => step === 1) && new Set(cells.map(String)).size === cells.length;
}

export const cellsText = (cells: Cell[]): string => listed(cells.map((cell) => `(${cell})`), " → ");

/** A grid with a walk on it. */
export function markedGrid(title: string, grid: unknown[][], walk: Cell[]): Board {
  const places = new Map(walk.map((cell, i) => [String(cell), i]));
  return {
    title,
    rows: grid.length,
    cols: grid[0].length,
    tile(row, col) {
      const place = places.get(`${row},${col}`);
      const tone = place === undefined ? "plain" : place === 0 ? "start" : "path";
      return { text: String(grid[row][col]), tone };
    },
  };
}

/** A walk that spells a word, with no cell twice. */
export function spelling(grid: string[][], word: string): Cell[] | undefined {
  const free = grid.map((line) => [...line]), walk: Cell[] = [];
  function goesOn([row, col]: Cell): boolean {
    if (free[row][col] !== word[walk.length]) return false;
    free[row][col] = "";
    if (walk.push([row, col]) === word.length || sidesOf(grid, [row, col]).some(goesOn)) {
      return true;
    }
    walk.pop();
    free[row][col] = grid[row][col];
    return false;
  }
  return cellsOf(grid).some(goesOn) ? walk : undefined;
}

/** A node of a tree that knows its parent. */
export interface Branch {
  val: number;
  parent?: Branch;
  left?: Branch;
  right?: Branch;
}

/** The nodes of a tree as an input gives it, the root first and each before its children. */
export function branchesOf(levels: (number | null)[]): Branch[] {
  const nodes: Branch[] = [];
  for (const [i, val] of levels.entries()) {
    if (val === null) continue;
    const node: Branch = { val, parent: nodes[(i - 1) >> 1] };
    if (node.parent) node.parent[i % 2 === 1 ? "left" : "right"] = node;
    nodes.push(node);
  }
  return nodes;
}

export type Turn = "left" | "right";

/** The way from the root down to a node. */
export function turnsTo(node: Branch): Turn[] {
  const turns: Turn[] = [];
  for (let at = node; at.parent; at = at.parent) {
    turns.push(at.parent.left === at ? "left" : "right");
  }
  return turns.reverse();
}

/** The nodes that these turns pass, from the root on. It ends early where the tree does. */
export function along(levels: (number | null)[], turns: Turn[]): Branch[] {
  const path = branchesOf(levels).slice(0, 1);
  for (const turn of turns) {
    const next = path.at(-1)?.[turn];
    if (!next) break;
    path.push(next);
  }
  return path;
}

/** The values that these turns pass. They must stay within the tree. */
export function valuesAlong(levels: (number | null)[], turns: Turn[]): number[] {
  const path = along(levels, turns);
  ensure(path.length === turns.length + 1, "a path stays in the tree");
  return path.map(({ val }) => val);
}

export const turnsText = (turns: Turn[]): string => listed(["root", ...turns], ".");

/** An order in which every edge `[from, to]` goes forwards, or else a cycle, with its first node last too. */
export function orderOrCycle<T extends string | number>(
  nodes: T[],
  edges: T[][],
): { order?: T[]; cycle?: T[] } {
  const leaving = Map.groupBy(edges, ([from]) => from),
    entering = Map.groupBy(edges, ([, to]) => to);
  const waits = new Map(nodes.map((node) => [node, entering.get(node)?.length ?? 0]));
  const order = nodes.filter((node) => waits.get(node) === 0);
  for (const node of order) {
    for (const [, to] of leaving.get(node) ?? []) {
      if (waits.set(to, waits.get(to)! - 1).get(to) === 0) order.push(to);
    }
  }
  if (order.length === nodes.length) return { order };
  // Each node that is left waits for another such, so going back must come round.
  const passed = new Set<T>();
  let node = nodes.find((node) => waits.get(node)! > 0)!;
  while (!passed.has(node)) {
    passed.add(node);
    [node] = entering.get(node)!.find(([from]) => waits.get(from)! > 0)!;
  }
  const back = [...passed];
  return { cycle: [node, ...back.slice(back.indexOf(node)).reverse()] };
}

/** Whether each node has an edge to the next, and the last is the first. */
export function isCycle<T>(cycle: T[], edges: T[][]): boolean {
  const all = new Set(edges.map(String));
  return cycle.length > 1 && cycle[0] === cycle.at(-1) &&
    cycle.slice(1).every((to, i) => all.has(`${cycle[i]},${to}`));
}

/** A spanning tree of each connected group: each node, and the earlier one that it is reached from. */
export function spanningTrees(n: number, edges: number[][]): Map<number, number | undefined>[] {
  const leaving = Map.groupBy(edges.flatMap(([a, b]) => [[a, b], [b, a]]), ([from]) => from);
  const left = new Set(range(0, n)), trees = [];
  for (const root of left) {
    const tree = new Map<number, number | undefined>([[root, undefined]]);
    for (const node of tree.keys()) {
      left.delete(node);
      for (const [, to] of leaving.get(node) ?? []) if (!tree.has(to)) tree.set(to, node);
    }
    trees.push(tree);
  }
  return trees;
}

/** Ensures that these trees are made of the edges, hold every node, and have no edge between them. */
export function ensureGroups(
  trees: Map<number, number | undefined>[],
  n: number,
  edges: number[][],
): void {
  const all = new Set(edges.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`])), groupOf = new Map();
  for (const tree of trees) {
    for (const [i, [node, from]] of [...tree].entries()) {
      ensure(!groupOf.has(node), "a node is in one group");
      ensure(
        i === 0 || (groupOf.get(from) === tree && all.has(`${from},${node}`)),
        "a group is connected",
      );
      groupOf.set(node, tree);
    }
  }
  ensure(groupOf.size === n, "every node is in a group");
  ensure(edges.every(([a, b]) => groupOf.get(a) === groupOf.get(b)), "no edge joins two groups");
}

/** The places of the numbers with the largest sum, of which no two are neighbours. */
export function bestApart(nums: number[], from: number = 0, to: number = nums.length): number[] {
  const best = new Array<number>(to + 2).fill(0), places = [];
  for (let i = to - 1; i >= from; i--) best[i] = Math.max(best[i + 1], nums[i] + best[i + 2]);
  for (let i = from; i < to; i++) if (best[i] > best[i + 1]) places.push(i++);
  return places;
}
