/** What several witnesses need: ways to show them, and walks over trees, grids and graphs. */
import { toTree, type TreeNode } from "../nodes.ts";
import { successors, topologicalOrder } from "./declaration/promises/graphs.ts";
import { nodesOf } from "./declaration/trees.ts";
import type { Board, Tone } from "./scene.ts";
import { ensure, type Explanation } from "./witness.ts";

export { sumOf as total } from "./declaration/promises/lists.ts";

/** Items in a sentence. Of a long list, only its ends. */
export function listed(items: readonly unknown[], between: string = ", "): string {
  const shown = items.length > 14 ? [...items.slice(0, 6), "…", ...items.slice(-6)] : items;
  return shown.join(between);
}

/** Numbers as a sum or a product, with brackets round the negative ones. */
export function terms(numbers: number[], sign: string = "+"): string {
  return listed(numbers.map((n, i) => n < 0 && i > 0 ? `(${n})` : n), ` ${sign} `);
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** Whether these are places of a list, each after the one before. */
export function arePlaces(places: number[], { length }: ArrayLike<unknown>): boolean {
  return places.every((place, i) => place > (places[i - 1] ?? -1) && place < length);
}

/** Rows of values, with a tone for some cells, which count in reading order. */
function board(title: string, rows: ArrayLike<unknown>[], tones: Map<number, Tone>): Board {
  const cols = rows[0].length;
  const tile: Board["tile"] = (row, col) => ({
    text: String(rows[row][col]),
    tone: tones.get(row * cols + col) ?? "plain",
  });
  return { title, rows: rows.length, cols, tile };
}

/** A list in one row, with some places marked. */
export function markedRow(title: string, items: ArrayLike<unknown>, places: number[]): Board {
  return board(title, [items], new Map(places.map((place) => [place, "path"])));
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
  const places = walk.map(([row, col]) => row * grid[0].length + col);
  return board(title, grid, new Map(places.map((place, i) => [place, i === 0 ? "start" : "path"])));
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

/** The nodes of a tree as an input gives it, the root first and each before its children. */
export const treeNodesOf = (levels: (number | null)[]): TreeNode[] => nodesOf(toTree(levels));

export type Turn = "left" | "right";

/** The way from the root down to one of the nodes that `treeNodesOf` gave. */
export function turnsTo(node: TreeNode, nodes: TreeNode[]): Turn[] {
  const turns: Turn[] = [];
  for (const above of nodes.toReversed()) {
    if (above.left !== node && above.right !== node) continue;
    turns.push(above.left === node ? "left" : "right");
    node = above;
  }
  return turns.reverse();
}

/** The nodes that these turns pass, from the root on. It ends early where the tree does. */
export function along(levels: (number | null)[], turns: Turn[]): TreeNode[] {
  const path: TreeNode[] = [];
  for (let node = toTree(levels); node; node = node[turns[path.length - 1]]) path.push(node);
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
  const order = topologicalOrder(edges, nodes), left = new Set(nodes).difference(new Set(order));
  if (left.size === 0) return { order };
  // Each node that is left waits for another such, so going back must come round.
  const entering = successors(edges.map(([from, to]) => [to, from])), passed = new Set<T>();
  let [node] = left;
  for (; !passed.has(node); node = entering.get(node)!.find((from) => left.has(from))!) {
    passed.add(node);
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
  const leaving = successors(edges.flatMap(([a, b]) => [[a, b], [b, a]]));
  const left = new Set(range(0, n)), trees = [];
  for (const root of left) {
    const tree = new Map<number, number | undefined>([[root, undefined]]);
    for (const node of tree.keys()) {
      left.delete(node);
      for (const to of leaving.get(node) ?? []) if (!tree.has(to)) tree.set(to, node);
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
      const isJoined = i === 0 || (groupOf.get(from) === tree && all.has(`${from},${node}`));
      ensure(isJoined, "a group is connected");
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
