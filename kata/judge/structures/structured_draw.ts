/** Builds a declared input from classic structures, chosen by the kind of each list in it. */
import { times } from "@shared/authoring/lists.ts";
import { clamp, Draw, type Listing, type Node } from "@shared/authoring/declaration/node.ts";
import { graphOf } from "./graphs.ts";
import { gridOf } from "./grids.ts";
import {
  brackets,
  type Choices,
  highest,
  type Pattern,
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

export interface Size {
  /** About how long the main list is. */
  extent: number;
  /** About how many values the whole input may have. */
  room: number;
}

/** Choices that are made for a whole input, in place of random ones. */
export interface Theme {
  /** `index` counts the lengths that were picked before. */
  length?(most: number, index: number): number | undefined;
  pattern?: Pattern;
  palette?: Palette;
  /** Rows that start with two numbers get some of these. */
  pairs?: number[][];
  /** Makes a graph one path through all its nodes, which may close into a ring. */
  path?: "open" | "closed";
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

const isPlain = ({ shape }: Node): boolean => typeof shape === "string";

function columnsOf({ parts, cells }: Node): Node[] {
  if (typeof cells?.length !== "number" || cells.length > RECORD) return parts ?? [];
  return times(cells.length, () => cells.item);
}

export class StructuredDraw extends Draw {
  readonly #top: Choices;
  /** For lists within lists, whose number depends on the size, so they cannot use the plan. */
  readonly #nested: Choices;
  readonly #palette: Palette;
  /** The longest that a list within a list may be, and whether all are that long. */
  readonly #inner: { extent: number; isExact: boolean };
  #room: number;
  #lengths = 0;
  /** The ends of the last graph, for the arguments that follow it. */
  #ends: number[] = [];
  #lastLength: number | undefined;
  /** The list whose items are being made. */
  #list: { feed: Feed; isScripted: boolean; item: number; column: number } | undefined;

  constructor(choices: Choices, readonly size: Size, readonly theme: Theme) {
    super();
    const { plan, noise } = this.#top = choices, { extent } = size;
    this.#nested = { plan: noise, noise };
    this.#palette = theme.palette ?? anyPalette(choices);
    this.#inner = { extent: plan.pick([2, 3, 5, 12, extent, extent]), isExact: plan.chance(0.3) };
    this.#room = size.room;
  }

  get #choices(): Choices {
    return this.#list ? this.#nested : this.#top;
  }

  /** A length that several parts share is picked once, so it belongs to the plan. */
  override sizeOf(size: Parameters<Draw["sizeOf"]>[0]): number {
    const list = this.#list;
    this.#list = undefined;
    const value = super.sizeOf(size);
    this.#list = list;
    return value;
  }

  override length(low: number, high: number): number {
    const most = clamp(Math.floor(this.#room), low, high), { plan } = this.#choices;
    const themed = this.theme.length?.(most, this.#lengths++);
    if (themed !== undefined) return clamp(themed, low, most);
    if (this.#list) {
      const longest = clamp(this.#inner.extent, low, most);
      return this.#inner.isExact ? longest : plan.int(low, longest);
    }
    const full = Math.min(this.size.extent, most), short = plan.int(1, 6), last = this.#lastLength;
    const lengths = last === undefined
      ? [full, full, full, full, full, full, full, full - 1, full - 1, full > 9 ? short : full]
      : [full, full, last, last, last, plan.int(0, full), full >> 1, short];
    return this.#lastLength = clamp(plan.pick(lengths), low, most);
  }

  override number(owner: object, low: number, high: number): number {
    const list = this.#list;
    const value = list
      ? list.feed(list.item, list.column++, owner, low, high)
      : this.#place(owner, low, high) ?? this.#scalar(low, high);
    return clamp(value, low, high);
  }

  override word(): string | undefined {
    const { words = [] } = this.theme, { noise } = this.#top;
    return words.length > 0 && noise.chance(0.6) ? noise.pick(words) : undefined;
  }

  override inOrder(): boolean {
    return this.#choices.plan.chance(0.5);
  }

  override items<T>(length: number, make: () => T, listing?: Listing): T[] {
    const outer = this.#list, room = this.#room;
    const isRecord = length <= RECORD && listing?.fewest === listing?.most;
    if (outer && (outer.isScripted || isRecord)) return super.items(length, make);
    const neighbours = listing && this.#neighbours(length, listing.item);
    if (neighbours) return neighbours as T[];
    const script = listing && (this.#records(length, listing) ?? this.#grid(length, listing.item));
    const feed = script?.feed ?? this.#columns(length), count = script?.length ?? length;
    const list = this.#list = { feed, isScripted: script !== undefined, item: 0, column: 0 };
    this.#room /= Math.max(1, count);
    const items = times(count, (item) => {
      list.item = item;
      list.column = 0;
      return make();
    });
    [this.#list, this.#room] = [outer, room];
    return items;
  }

  /** For a number that a size bounds, such as a node to start from: mostly one of the ends. */
  #place({ range }: Partial<Node>, low: number, high: number): number | undefined {
    if (typeof range?.[1] !== "object") return undefined;
    const { plan } = this.#top, end = plan.pick([low, high]), chance = plan.fraction();
    const known = this.#ends.shift();
    return chance < (known === undefined ? 0.3 : 0.75) ? known ?? end : undefined;
  }

  /** A number that is an argument by itself. Large ones are rare, since they often mean much work. */
  #scalar(low: number, high: number): number {
    const { plan, noise } = this.#top, { extent } = this.size, kind = plan.fraction();
    const reach = plan.pick([2, extent >> 1, extent, extent, 4 * extent, 10 * extent]);
    const rank = plan.int(0, 3), end = plan.pick([high, high, high - 1, Math.round(high / 2), low]);
    if (kind < (this.theme.palette ? 0.5 : 0.1)) return this.#palette(3, low, high)(rank);
    if (kind > 1 - Math.min(0.5, extent / 200)) return end;
    if (kind < 0.86) return nearZero(Math.max(1, reach), low, high, plan);
    return (kind < 0.9 ? anyMagnitude : kind < 0.94 ? nearAnEnd : notable)(low, high, noise);
  }

  /** Gives values to ranks, once the range is known. Lists within a list share the input's palette. */
  #valued(ranks: number[], choices: Choices, low: number, high: number): (i: number) => number {
    let palette = this.#palette;
    if (this.theme.palette) {
      // A theme's values are for numbers and letters. Each method of a class must still be called.
      if (high - low < FEW_OPTIONS) palette = rotating(0);
    } else if (choices === this.#top) {
      const { plan } = choices, kind = plan.fraction();
      if (high - low < FEW_OPTIONS && kind < 0.5) palette = rotating(plan.pick([0, 0, 1, 2, 3]));
      else if (kind > 0.8) palette = anyPalette(choices);
    }
    const valueOf = palette(highest(ranks), low, high);
    return (i) => valueOf(ranks[i % ranks.length]);
  }

  /** Each number of an item follows a sequence of its own. */
  #columns(length: number): Feed {
    const choices = this.#choices, { plan } = choices, { pattern } = this.theme;
    const columns: Map<object, () => number>[] = [];
    const start = (low: number, high: number): () => number => {
      let used = 0;
      if (plan.chance(0.12) && high - low < FEW_OPTIONS && !pattern) {
        const ranks = withDefects(brackets(length, choices), plan),
          valueOf = rotating(0)(0, low, high);
        return () => valueOf(ranks[used++ % length]);
      }
      const ranks = pattern?.(length, choices) ?? withDefects(sequence(length, choices), plan);
      const valueAt = this.#valued(ranks, choices, low, high);
      return () => valueAt(used++);
    };
    return (_, column, owner, low, high) => {
      const owners = columns[column] ??= new Map();
      let next = owners.get(owner);
      if (!next) owners.set(owner, next = start(low, high));
      return next();
    };
  }

  /** Rows of one length. */
  #grid(rows: number, { cells }: Node): Script | undefined {
    if (!cells || Array.isArray(cells.length) || !isPlain(cells.item) || cells.item.cells) return;
    if (typeof cells.length === "number" && cells.length <= RECORD) return;
    const choices = this.#choices, cols = this.low(cells.length);
    const ranks = withDefects(gridOf(rows, cols, choices), choices.plan);
    let valueAt: ((i: number) => number) | undefined;
    return {
      length: rows,
      feed: (row, col, _, low, high) =>
        (valueAt ??= this.#valued(ranks, choices, low, high))(row * cols + col),
    };
  }

  /** Rows that start with two numbers: the edges of a graph, or intervals, or points. */
  #records(length: number, { item, fewest, most }: Listing): Script | undefined {
    const columns = columnsOf(item), [first, second] = columns;
    if (!first?.range || !second?.range || !columns.every(({ shape }) => shape === "number")) {
      return;
    }
    const choices = this.#choices, { plan } = choices;
    const low = this.low(first.range[0]), nodes = this.high(first.range[1]) - low + 1;
    const isCounted = typeof first.range[1] !== "number", kind = plan.fraction();
    const withRows = (rows: number[][]): Script => {
      const others = this.#columns(rows.length);
      return {
        length: rows.length,
        feed: (row, column, ...rest) => rows[row][column] ?? others(row, column, ...rest),
      };
    };
    const { pairs, palette, path } = this.theme;
    if (path && isCounted) {
      const edges = clamp(path === "open" ? nodes - 1 : nodes, fewest, most);
      return withRows(times(edges, (i) => [low + i % nodes, low + (i + 1) % nodes]));
    }
    if (pairs) {
      return withRows(times(clamp(plan.int(2, pairs.length), fewest, most), (i) => pairs[i] ?? []));
    }
    if (palette && kind < 0.8) return;
    if (kind < (isCounted ? 0.75 : 0.15)) {
      const room = Math.max(fewest, Math.min(most, Math.ceil(this.#room / 2)));
      const { edges, ends } = graphOf(
        Math.min(nodes, isCounted ? room + 1 : length + 1),
        fewest,
        room,
        choices,
      );
      this.#ends = isCounted ? ends.map((end) => low + end) : [];
      // The square of its span as a weight makes every shortcut a bad one. Infinity is cut to the limit.
      const weights = plan.pick<(span: number) => number[]>([
        () => [],
        () => [],
        (span) => [span ** 2],
        () => [Infinity],
      ]);
      return withRows(edges.map(([from, to, span]) => [low + from, low + to, ...weights(span)]));
    }
    if (kind > (isCounted ? 0.85 : 0.7)) return;
    // The second number follows from the first: a span from it, its mirror image, or a multiple.
    const starts = sequence(length, choices), spans = sequence(length, choices);
    const top = highest(starts),
      stride = plan.int(1, 3),
      least = plan.int(0, 2),
      form = plan.int(0, 5);
    const ranks = withDefects(
      starts.flatMap((start, i) => [
        stride * start,
        least +
        (form === 0
          ? stride * (2 * top - start)
          : form === 1
          ? 2 * start
          : stride * start + spans[i]),
      ]),
      plan,
    );
    const valueAt = this.#valued(ranks, choices, low, low + nodes - 1);
    return withRows(times(length, (row) => [valueAt(2 * row), valueAt(2 * row + 1)]));
  }

  /** For a list that has a row of neighbours for each node. */
  #neighbours(nodes: number, { cells }: Node): number[][] | undefined {
    const range = cells?.item.range;
    if (!range || !Array.isArray(cells.length) || typeof range[1] === "number") return;
    const choices = this.#choices, low = this.low(range[0]), isTwoWay = choices.plan.chance(0.5);
    if (this.high(range[1]) - low + 1 !== nodes || choices.plan.chance(0.2)) return;
    const rows = times(nodes, () => new Set<number>());
    for (const [from, to] of graphOf(nodes, 0, Math.ceil(this.#room), choices).edges) {
      rows[from].add(low + to);
      if (isTwoWay) rows[to].add(low + from);
    }
    return rows.map((row) => [...row].sort((a, b) => a - b));
  }
}
