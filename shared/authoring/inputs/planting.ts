/**
 * Makes one argument out of another: a word that lies in the grid, a target that some items add up
 * to, a second list that is the first one shuffled. Unrelated arguments nearly always answer "no".
 */
import type { Input } from "../contract.ts";
import { startingAt, times } from "../lists.ts";
import type { Declaration } from "../declaration/declaration.ts";
import type { Shape } from "../declaration/shape.ts";
import { fromTree, toTree, type TreeNode } from "../../nodes.ts";
import { type Choices, share } from "./sequences.ts";

type Leaves = unknown[];

/** A walk between neighbouring cells that never comes back to one. */
function walkIn(grid: Leaves[], { plan, noise }: Choices): Leaves {
  const steps = plan.pick([plan.int(2, 6), plan.int(5, 15), Infinity]), walk: Leaves = [];
  const cols = grid[0].length, visited = new Set<number>();
  let place: number[] | undefined = [noise.int(0, grid.length - 1), noise.int(0, cols - 1)];
  while (place && walk.length < steps) {
    const [row, col]: number[] = place;
    walk.push(grid[row][col]);
    visited.add(row * cols + col);
    place = noise.pick(
      [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]
        .filter(([r, c]) => grid[r]?.[c] !== undefined && !visited.has(r * cols + c)),
    );
  }
  return walk;
}

/** The nodes from the root down to a leaf. */
function pathIn(levels: unknown, { noise }: Choices): TreeNode[] {
  const path: TreeNode[] = [];
  for (let node = toTree(levels as number[]); node;) {
    path.push(node);
    node = noise.chance(0.5) ? node.left ?? node.right : node.right ?? node.left;
  }
  return path;
}

const EXCERPTS: ((all: Leaves, choices: Choices) => Leaves)[] = [
  ...times(3, () => (all: Leaves) => all.slice()),
  ...times(2, () => (all: Leaves, { plan }: Choices) => {
    const from = plan.int(0, all.length - 1);
    return all.slice(from, plan.int(from + 1, all.length));
  }),
  (all, { plan }) => all.slice(0, share(all.length, plan)),
  (all, { plan }) => all.slice(share(all.length, plan)),
  (all, { plan, noise }) =>
    ((odds) => all.filter(() => noise.chance(odds)))(plan.pick([0.3, 0.5, 0.8])),
  ...times(
    2,
    () => (all: Leaves, { plan }: Choices) =>
      times(plan.pick([1, 2, 2, 3, 4, 5]), () => plan.pick(all)),
  ),
  (all, { plan }) => times(plan.int(1, 2), (i) => all.at(-1 - i) ?? all[0]),
  (all, { noise }) => noise.shuffled(all),
  (all) => all.toReversed(),
  (all, { plan }) => startingAt(all, share(all.length, plan)),
  // Two of its values change places everywhere.
  (all) => {
    const [first] = all, other = all.find((leaf) => leaf !== first) ?? first;
    return all.map((leaf) => leaf === first ? other : leaf === other ? first : leaf);
  },
];

/** Some of the numbers or letters in a value, in an order that it suggests. */
function excerptOf(shape: Shape, value: unknown, choices: Choices): Leaves {
  if ((shape as { list?: Shape }).list === "void") return []; // The calls of a class.
  const { plan } = choices;
  if (shape === "tree") value = pathIn(value, choices).map(({ val }) => val);
  let all: Leaves = typeof value === "string" ? [...value] : Array.isArray(value) ? value : [value];
  if (all.length === 0) return all;
  if (Array.isArray(all[0]) || all.some((word) => typeof word === "string" && word.length > 1)) {
    const rows = all as Leaves[], isGrid = rows.every((row) => row.length === rows[0].length);
    all = isGrid && rows[0].length > 0 && plan.chance(Array.isArray(all[0]) ? 0.8 : 0.2)
      ? walkIn(rows, choices)
      : times(plan.pick([1, 1, 2, 3, 5]), () => [...plan.pick(rows)]).flat();
    if (all.length === 0 || plan.chance(0.7)) return all;
  }
  return plan.pick(EXCERPTS)(all, choices);
}

/** Now and then, one leaf is changed, dropped or added, for a near miss. */
function nearly(leaves: Leaves, { plan }: Choices): Leaves {
  if (leaves.length === 0 || plan.chance(0.65)) return leaves;
  const at = plan.pick([0, leaves.length - 1, plan.int(0, leaves.length - 1)]);
  const other = plan.pick(leaves);
  const [changed, dropped] = [leaves.with(at, other), leaves.toSpliced(at, 1)];
  return plan.pick([changed, dropped, leaves.toSpliced(at, 0, other)]);
}

function numberFrom(leaves: Leaves, { plan }: Choices): number {
  const numbers = leaves.filter((leaf) => typeof leaf === "number");
  if (numbers.length === 0) return plan.pick([leaves.length, new Set(leaves).size]);
  const combine = plan.pick<(a: number, b: number) => number>([
    ...times(6, () => (a: number, b: number) => a + b),
    (a, b) => a - b,
    (a, b) => a * b,
    (a, b) => a ^ b,
    (a, b) => Math.max(a, b),
    (a) => a,
  ]);
  const number = numbers.reduce(combine) + plan.pick([0, 0, 0, 0, 1, -1]);
  return Number.isSafeInteger(number) ? number + 0 : leaves.length;
}

/** Each of many rows could become a copy of a long list, so only this many leaves are planted. */
const MOST_PLANTED = 50_000;

/** Rewrites some of the words or rows in a list, each from `source` or from an earlier one. */
function related(
  items: unknown[],
  source: (() => Leaves) | undefined,
  choices: Choices,
): unknown[] {
  const { plan, noise } = choices, odds = plan.pick([0.3, 0.6, 1]), earlier: unknown[] = [];
  const each = { plan: noise, noise };
  let room = MOST_PLANTED;
  function rewritten(item: unknown): unknown {
    if (room < 0 || (typeof item !== "string" && !Array.isArray(item))) return item;
    // A record or a call has its words within. A call starts with the name of its method.
    if (Array.isArray(item) && item.some((part) => typeof part !== "number")) {
      return Array.isArray(item[1]) ? item.with(1, item[1].map(rewritten)) : item.map(rewritten);
    }
    const leaves = !noise.chance(odds) ? [] : source?.() ??
      (earlier.length > 0 ? nearly(excerptOf("string", noise.pick(earlier), each), each) : []);
    room -= leaves.length;
    const isUsable = leaves.length > 0 && typeof leaves[0] === typeof item[0];
    const result = !isUsable ? item : typeof item === "string" ? leaves.join("") : leaves;
    earlier.push(result);
    return result;
  }
  return items.map(rewritten);
}

/** One of the subtrees, perhaps with a leaf changed. */
function subtreeOf(levels: unknown, choices: Choices): unknown {
  const { plan } = choices, path = pathIn(levels, choices);
  const top = plan.chance(0.5) ? path[0] : plan.pick(path);
  if (top && plan.chance(0.3)) path.at(-1)!.val += 1;
  return fromTree(top ?? null);
}

/** Two lists, one after the other or shuffled together as cards are. */
function merged(first: Leaves, second: Leaves, { plan, noise }: Choices): Leaves {
  const odds = plan.pick([0, 0.5]);
  let i = 0, j = 0;
  const takesSecond = (): boolean =>
    i === first.length || (j < second.length && noise.chance(odds));
  return times(first.length + second.length, () => takesSecond() ? second[j++] : first[i++]);
}

/** The parts of the input, with one made from another or from its own items. They may be invalid. */
export function planted(
  declaration: Declaration,
  args: Input,
  choices: Choices,
): unknown[] | undefined {
  const { plan, noise } = choices, parts = declaration.view.toParts(args);
  const nodes = Object.values(declaration.fields), to = plan.int(0, parts.length - 1);
  const other = (): number => (to + plan.int(1, Math.max(1, parts.length - 1))) % parts.length;
  const from = other(), target = nodes[to];
  if (!target || "cap" in target) return undefined; // A size follows from the other parts.
  const { shape } = target, item = shape === "linked" ? "number" : (shape as { list?: Shape }).list;
  const excerpt = (i: number, how: Choices): Leaves => excerptOf(nodes[i].shape, parts[i], how);

  if (item !== undefined && item !== "number" && item !== "boolean") {
    const each = { plan: noise, noise }, isOwn = from === to || plan.chance(0.3);
    const width = target.cells?.item.cells?.length;
    if (isOwn && width !== undefined && !Array.isArray(width)) return undefined; // A grid.
    const source = isOwn ? undefined : () => nearly(excerpt(from, each), each);
    return parts.with(to, related(parts[to] as unknown[], source, choices));
  }
  if (from === to) return undefined;
  if (shape === "tree") {
    return nodes[from].shape === shape
      ? parts.with(to, subtreeOf(parts[from], choices))
      : undefined;
  }
  let leaves = excerpt(from, choices);
  if (plan.chance(0.25)) leaves = merged(leaves, excerpt(other(), choices), choices);
  if (shape === "number") return parts.with(to, numberFrom(leaves, choices));
  const kind = shape === "string" ? shape : item;
  if (!kind || leaves.some((leaf) => typeof leaf as string !== kind)) return undefined;
  leaves = nearly(leaves, choices);
  return parts.with(to, shape === "string" ? leaves.join("") : leaves);
}
