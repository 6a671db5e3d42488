/** Makes the choices of one input: by its shape, and else from classic structures, by the kind of each list. */
import { times } from "../lists.ts";
import {
  type Bound,
  clamp,
  Draw,
  type ListLimits,
  type Node,
  type Size,
} from "../declaration/node.ts";
import type { Random } from "../random.ts";
import { edgesOf, type Family, type Graph, graphOf } from "./graphs.ts";
import { gridOf, type Layout } from "./grids.ts";
import {
  brackets,
  type Choices,
  highest,
  type Pattern,
  relatedPairs,
  sequence,
  withDefects,
} from "./sequences.ts";
import {
  anyMagnitude,
  anyPalette,
  FEW_OPTIONS,
  nearAnEnd,
  nearZero,
  notable,
  type Palette,
  rotating,
} from "./values.ts";

/** No list is made longer. One of a million lists would not fit in the memory limit. */
export const LONGEST = 200_000;
/** The most values in an input, where nested limits would multiply to more. */
export const FULL_ROOM = 1_000_000;

export interface Dimensions {
  /** About how long the main list is. */
  extent: number;
  /** About how many values the whole input may have. */
  room: number;
}

/** Where a choice of structure stands among those of its kind. */
interface Place {
  turn: number;
  /** Through its list, from 0 to 1. */
  progress: number;
  random: Random;
}

/** The character of an input, at any size. The seed decides what is left out. */
export interface InputShape {
  /** `index` counts the lengths that were picked before. */
  length?(most: number, index: number): number | undefined;
  /** An argument that is one number. It `isPlace` if a size bounds it, as it does an index. */
  scalar?(low: number, high: number, index: number, isPlace: boolean): number;
  /** A choice that is no value: the children of a node, the method of a call, a list's rotation. */
  structure?(low: number, high: number, place: Place): number;
  pattern?: Pattern;
  /** For lists within lists, in place of `pattern`. */
  inner?: Pattern;
  palette?: Palette;
  layout?: Layout;
  graph?: Family;
  /** The graph also has an edge from its last node to its first. */
  isClosed?: boolean;
  /** Its edges point the other way. */
  isReversed?: boolean;
  /** Rows that start with two numbers get some of these. */
  pairs?: number[][];
  /** To use as they are, where they are valid. */
  words?: string[];
  /** Whether one argument is then made out of another. */
  isPlanted?: boolean;
}

/** Supplies the numbers of a list's items. `column` counts the numbers of one item. */
type Feed = (item: number, column: number, owner: object, low: number, high: number) => number;

/** How many items a list gets, and their numbers. */
interface Script {
  length: number;
  feed: Feed;
}

/** A row of up to this many values is a record, such as an edge, and not a list in its own right. */
const RECORD = 4;

/** A grid gets this many times the room, so that a small one is square. */
const GRID_ROOM = 16;

function columnsOf({ parts, cells }: Node): Node[] {
  if (typeof cells?.length !== "number" || cells.length > RECORD) return parts ?? [];
  return times(cells.length, () => cells.item);
}

/** Whether the items of a list are rows of one length. */
export function isGridRow({ cells }: Node): boolean {
  if (!cells || Array.isArray(cells.length) || cells.item.cells) return false;
  const isRecord = typeof cells.length === "number" && cells.length <= RECORD;
  return !isRecord && typeof cells.item.shape === "string";
}

const isPlace = (node?: Partial<Node>): boolean => typeof node?.range?.[1] === "object";

/** Whether the items of a list are edges, or the neighbours of each node. */
export function isEdge(item: Node): boolean {
  const ends = Array.isArray(item.cells?.length) ? [item.cells.item] : columnsOf(item).slice(0, 2);
  return ends.length > 0 && ends.every(isPlace);
}

export class ShapeDraw extends Draw {
  readonly #top: Choices;
  /** For lists within lists, whose number depends on the size, so they cannot use the plan. */
  readonly #nested: Choices;
  readonly #palette: Palette;
  /** The longest that a list within a list may be, and whether all are that long. */
  readonly #inner: { extent: number; isExact: boolean };
  #room: number;
  #lengths = 0;
  #scalars = 0;
  readonly #turns = new Map<object, number>();
  /** The ends of the last graph, for the arguments that follow it. */
  #ends: number[] = [];
  #lastLength: number | undefined;
  /** The list whose items are being made. */
  #list: Script & { isScripted: boolean; item: number; column: number } | undefined;

  constructor(choices: Choices, readonly dimensions: Dimensions, readonly shape: InputShape) {
    super();
    const { plan, noise } = this.#top = choices, { extent } = dimensions;
    this.#nested = { plan: noise, noise };
    this.#palette = shape.palette ?? anyPalette(choices);
    this.#inner = { extent: plan.pick([2, 3, 5, 12, extent, extent]), isExact: plan.chance(0.3) };
    this.#room = dimensions.room;
  }

  get #choices(): Choices {
    return this.#list ? this.#nested : this.#top;
  }

  /** A length that several parts share is picked once, so it belongs to the plan. */
  override sizeOf(size: Size): number {
    const list = this.#list;
    this.#list = undefined;
    const value = super.sizeOf(size);
    this.#list = list;
    return value;
  }

  override length(low: number, high: number): number {
    const most = clamp(Math.floor(Math.min(this.#room, LONGEST)), low, high);
    const { plan } = this.#choices;
    const shaped = this.shape.length?.(most, this.#lengths++);
    if (shaped !== undefined) return clamp(shaped, low, most);
    if (this.#list) {
      const longest = clamp(this.#inner.extent, low, most);
      return this.#inner.isExact ? longest : plan.int(low, longest);
    }
    const full = Math.min(this.dimensions.extent, most),
      short = plan.int(1, 6),
      last = this.#lastLength;
    const lengths = last === undefined
      ? [full, full, full, full, full, full, full, full - 1, full - 1, full > 9 ? short : full]
      : [full, full, last, last, last, plan.int(0, full), full >> 1, short];
    return this.#lastLength = clamp(plan.pick(lengths), low, most);
  }

  override number(owner: object, low: number, high: number): number {
    const list = this.#list, { structure } = this.shape;
    if (structure && !("range" in owner)) {
      const turn = this.#turns.get(owner) ?? 0, progress = list ? list.item / list.length : 0;
      this.#turns.set(owner, turn + 1);
      return clamp(structure(low, high, { turn, progress, random: this.#choices.plan }), low, high);
    }
    const value = list
      ? list.feed(list.item, list.column++, owner, low, high)
      : this.#scalar(isPlace(owner), low, high);
    return clamp(value, low, high);
  }

  override word(): string | undefined {
    const { words = [] } = this.shape, { noise } = this.#top;
    return words.length > 0 && noise.chance(0.6) ? noise.pick(words) : undefined;
  }

  override inOrder(): boolean {
    return this.shape.structure !== undefined || this.#choices.plan.chance(0.5);
  }

  override items<T>(length: number, make: () => T, limits?: ListLimits): T[] {
    const outer = this.#list, room = this.#room;
    const isRecord = length <= RECORD && limits?.fewest === limits?.most;
    if (outer && (outer.isScripted || isRecord)) return super.items(length, make);
    const neighbours = limits && this.#neighbours(length, limits.item);
    if (neighbours) return neighbours as T[];
    const script = limits && (this.#records(length, limits) ?? this.#grid(length, limits.item));
    const feed = script?.feed ?? this.#columns(length), count = script?.length ?? length;
    const list = { feed, length: count, isScripted: script !== undefined, item: 0, column: 0 };
    this.#list = list;
    this.#room /= Math.max(1, count);
    const items = times(count, (item) => {
      list.item = item;
      list.column = 0;
      return make();
    });
    [this.#list, this.#room] = [outer, room];
    return items;
  }

  /** A number that is an argument by itself. Large ones are rare, since they often mean much work. */
  #scalar(isPlace: boolean, low: number, high: number): number {
    const { plan, noise } = this.#top, { extent } = this.dimensions, { scalar } = this.shape;
    // A node to start from is mostly an end of the graph, and an index is often an end of its list.
    const known = isPlace ? this.#ends.shift() : undefined;
    if (scalar) return known ?? scalar(low, high, this.#scalars++, isPlace);
    if (isPlace && plan.chance(known === undefined ? 0.3 : 0.75)) {
      return known ?? plan.pick([low, high]);
    }
    const kind = plan.fraction();
    const reach = plan.pick([2, extent >> 1, extent, extent, 4 * extent, 10 * extent]);
    const rank = plan.int(0, 3), end = plan.pick([high, high, high - 1, Math.round(high / 2), low]);
    if (kind < (this.shape.palette ? 0.5 : 0.1)) return this.#palette(3, low, high)(rank);
    if (kind > 1 - Math.min(0.5, extent / 200)) return end;
    if (kind < 0.86) return nearZero(Math.max(1, reach), low, high, plan);
    return (kind < 0.9 ? anyMagnitude : kind < 0.94 ? nearAnEnd : notable)(low, high, noise);
  }

  /** Gives values to ranks, once the range is known. Lists within a list share the input's palette. */
  #valued(ranks: number[], choices: Choices, low: number, high: number): (i: number) => number {
    let palette = this.#palette;
    if (!this.shape.palette && choices === this.#top) {
      const { plan } = choices, kind = plan.fraction();
      if (high - low < FEW_OPTIONS && kind < 0.5) palette = rotating(plan.pick([0, 0, 1, 2, 3]));
      else if (kind > 0.8) palette = anyPalette(choices);
    }
    const valueOf = palette(highest(ranks), low, high);
    return (i) => valueOf(ranks[i % ranks.length]);
  }

  /** Each number of an item follows a sequence of its own. */
  #columns(length: number): Feed {
    const choices = this.#choices, { plan } = choices;
    const pattern = (this.#list && this.shape.inner) ?? this.shape.pattern;
    const columns: Map<object, () => number>[] = [];
    const start = (owner: object, column: number, low: number, high: number): () => number => {
      let used = 0;
      if (plan.chance(0.12) && high - low < FEW_OPTIONS && !pattern) {
        const ranks = withDefects(brackets(length, choices), plan),
          valueOf = rotating(0)(0, low, high);
        return () => valueOf(ranks[used++ % length]);
      }
      const ranks = pattern?.(length, choices) ?? withDefects(sequence(length, choices), plan);
      // A shape's palette is for numbers and letters. Each method of a class must still be called.
      if (this.shape.palette && !("range" in owner)) {
        return () => low + ranks[used++ % ranks.length] % (high - low + 1);
      }
      // Two columns with one pattern would make each edge a loop, and each interval a point.
      const ahead = column === 1 && this.shape.structure && highest(ranks) > 0 ? 1 : 0;
      const valueAt = this.#valued(ranks, choices, low, high);
      return () => valueAt(used++) + ahead;
    };
    return (_, column, owner, low, high) => {
      const owners = columns[column] ??= new Map();
      let next = owners.get(owner);
      if (!next) owners.set(owner, next = start(owner, column, low, high));
      return next();
    };
  }

  #grid(rows: number, row: Node): Script | undefined {
    if (!isGridRow(row)) return;
    const choices = this.#choices, room = this.#room;
    this.#room = Math.min(room, Math.min(GRID_ROOM * room, FULL_ROOM) / rows);
    const cols = this.low(row.cells!.length as Bound);
    this.#room = room;
    const cells = this.shape.layout?.(rows, cols, choices);
    const ranks = cells
      ? times(rows * cols, (i) => cells(Math.floor(i / cols), i % cols))
      : withDefects(gridOf(rows, cols, choices), choices.plan);
    let valueAt: ((i: number) => number) | undefined;
    return {
      length: rows,
      feed: (row, col, _, low, high) =>
        (valueAt ??= this.#valued(ranks, choices, low, high))(row * cols + col),
    };
  }

  /** The shape's own graph, if it has one, with its nodes in order. */
  #graph(nodes: number, fewest: number, most: number): Graph | undefined {
    const { graph, isClosed, isReversed } = this.shape, choices = this.#choices;
    if (!graph) return undefined;
    const edges = edgesOf(graph, nodes, most, choices), ends = [0, nodes - 1];
    if (isClosed && edges.length < most && nodes > 2) edges.push([nodes - 1, 0]);
    while (edges.length < fewest) edges.push(times(2, () => choices.noise.int(0, nodes - 1)));
    for (const pair of isReversed ? [ends, ...edges] : []) pair.reverse();
    return { edges, ends };
  }

  /** Rows that start with two numbers: the edges of a graph, or intervals, or points. */
  #records(length: number, { item, fewest, most }: ListLimits): Script | undefined {
    const columns = columnsOf(item), [first, second] = columns;
    if (!first?.range || !second?.range || !columns.every(({ shape }) => shape === "number")) {
      return;
    }
    const choices = this.#choices, { plan } = choices;
    const low = this.low(first.range[0]), nodes = this.high(first.range[1]) - low + 1;
    const isCounted = isPlace(first), kind = plan.fraction();
    const withRows = (rows: number[][]): Script => {
      const others = this.#columns(rows.length);
      return {
        length: rows.length,
        feed: (row, column, ...rest) => rows[row][column] ?? others(row, column, ...rest),
      };
    };
    const { pairs, palette, pattern } = this.shape;
    const own = isCounted && this.#graph(nodes, fewest, clamp(2 * nodes, length, most));
    if (own) {
      this.#ends = own.ends.map((end) => low + end);
      return withRows(own.edges.map(([from, to]) => [low + from, low + to]));
    }
    if (pairs) {
      return withRows(times(clamp(plan.int(2, pairs.length), fewest, most), (i) => pairs[i] ?? []));
    }
    if (palette && (pattern || kind < 0.8)) return;
    if (kind < (isCounted ? 0.75 : 0.15)) {
      const room = Math.max(fewest, Math.min(most, Math.ceil(this.#room / 2)));
      const used = Math.min(nodes, isCounted ? room + 1 : length + 1);
      const { edges, ends } = graphOf(used, fewest, room, choices);
      this.#ends = isCounted ? ends.map((end) => low + end) : [];
      // The square of its span as a weight makes every shortcut a bad one. Infinity is cut to the limit.
      const weights = plan.pick(["own", "own", "squared", "highest"]);
      const weight = (span: number): number[] =>
        weights === "own" ? [] : [weights === "squared" ? span ** 2 : Infinity];
      return withRows(edges.map(([from, to, span]) => [low + from, low + to, ...weight(span)]));
    }
    if (kind > (isCounted ? 0.85 : 0.7)) return;
    const ranks = relatedPairs(length, choices);
    const valueAt = this.#valued(ranks, choices, low, low + nodes - 1);
    return withRows(times(length, (row) => [valueAt(2 * row), valueAt(2 * row + 1)]));
  }

  /** For a list that has a row of neighbours for each node. */
  #neighbours(nodes: number, { cells }: Node): number[][] | undefined {
    const range = cells?.item.range;
    if (!range || !Array.isArray(cells.length) || typeof range[1] === "number") return;
    const choices = this.#choices, low = this.low(range[0]), isTwoWay = choices.plan.chance(0.5);
    const room = Math.ceil(this.#room), own = this.#graph(nodes, 0, room);
    const isPlainList = !own && (this.shape.structure || choices.plan.chance(0.2));
    if (this.high(range[1]) - low + 1 !== nodes || isPlainList) return;
    const rows = times(nodes, () => new Set<number>());
    for (const [from, to] of (own ?? graphOf(nodes, 0, room, choices)).edges) {
      rows[from].add(low + to);
      if (isTwoWay) rows[to].add(low + from);
    }
    return rows.map((row) => [...row].sort((a, b) => a - b));
  }
}
