/** Arrays, tables, maps and other containers as figures. */
import type { Cell, Cells, Heading } from "@shared/authoring/drawing/figure.ts";
import type { Structure, Value } from "../../languages/trace.ts";
import { entriesIn } from "./history.ts";
import type { Moment, Variable } from "./moment.ts";
import { accessTo, identityOf, type Pointers } from "./pointers.ts";

const BLANK = /^(0|"0"|[fF]alse|null|None|undefined|-?Infinity|-?inf|"\."|"")$/;

/** A structure, or a string as a list of its characters if `isIndexed`. */
export function containerOf(
  moment: Moment,
  value: Value,
  isIndexed: boolean,
): Structure | undefined {
  if (typeof value === "number") return moment.isNode(value) ? undefined : moment.structure(value);
  if (!isIndexed || value[0] !== '"') return undefined;
  const items = [...JSON.parse(value) as string].map((character) => JSON.stringify(character));
  return { kind: "list", type: "string", items, size: items.length };
}

/** The rows of a grid, of a list of lists, or of a list of strings that is indexed twice. */
function rowsOf(moment: Moment, structure: Structure, depth: number): Value[][] | undefined {
  const { kind, items, cols = 1 } = structure;
  if (kind === "grid") {
    const length = Math.ceil(items.length / cols) || 0;
    return Array.from({ length }, (_, row) => items.slice(row * cols, (row + 1) * cols));
  }
  const rows = items.map((item) => containerOf(moment, item, depth > 1));
  const isTable = kind === "list" && rows.length > 0 && rows.every((row) => row?.kind === "list");
  return isTable ? rows.map((row) => row!.items) : undefined;
}

function cellOf(text: string): Cell {
  const bare = text.replace(/^"([^\s\\])"$/, "$1").replace(/Infinity$|(?<=^-?)inf$/, "∞");
  return { text: bare, tone: BLANK.test(text) ? "faint" : "plain" };
}

function headingAt(place: number, axis?: Map<string, number>): Heading {
  const pointers = axis && [...axis.keys()].filter((name) => axis.get(name) === place);
  return { text: String(place), pointers };
}

function table(moment: Moment, id: number, rows: Value[][], pointers?: Pointers): Cells {
  const { before } = moment, { items, cols } = moment.structure(id)!, old = before.structure(id);
  const oldRows = old && (rowsOf(before, old, pointers?.depth ?? 0) ?? []);
  let [down, across] = pointers?.axes ?? [];
  if (cols && down && across?.size === 0) {
    // A cell of the shared grid is one number.
    across = new Map([...down].map(([name, cell]) => [name, cell % cols]));
    down = new Map([...down].map(([name, cell]) => [name, Math.floor(cell / cols)]));
  }
  const cells = rows.map((row, r) =>
    row.map((value, c): Cell => {
      const text = moment.text(value, 1), was = oldRows?.[r]?.[c];
      const access = cols
        ? accessTo(moment, id, [`${r * cols + c}`], [])
        : accessTo(moment, id, [`${r}`, `${c}`], [rows.length, row.length]) ??
          accessTo(moment, items[r], [`${c}`], [row.length]);
      const changed = oldRows && (was === undefined || before.text(was, 1) !== text);
      return { ...cellOf(text), changed, access };
    })
  );
  const length = Math.max(0, ...rows.map((row) => row.length));
  return {
    rows: cells,
    rowHeadings: rows.map((_, r) => headingAt(r, down)),
    columns: Array.from({ length }, (_, c) => headingAt(c, across)),
  };
}

/** The place of the one entry that went to the end or the front of a map or a set, or else -1. */
function movedEntry({ kind, keys, items }: Structure, old?: Structure): number {
  const now = keys ?? items, was = old?.keys ?? old?.items ?? [];
  if (!/map|set/.test(kind) || was.length !== now.length || `${was}` === `${now}`) return -1;
  return [now.length - 1, 0].find((at) =>
    `${was.filter((key) => key !== now[at])}` === `${now.toSpliced(at, 1)}`
  ) ?? -1;
}

/**
 * A figure for each item, so that a long list wraps. In a list or a map an item has changed if its
 * place held another. In a queue, a heap or a set it has if it was not there.
 */
function boxes(
  moment: Moment,
  variable: Variable,
  structure: Structure,
  pointers?: Pointers,
): Cells[] {
  const { kind, keys, size } = structure,
    { before } = moment,
    old = before.structure(variable.value);
  const isList = /list|tuple/.test(kind), hasPlaces = isList || keys !== undefined;
  const oldTexts = (old ? entriesIn(old) : []).map(([key, item]) =>
    `${hasPlaces ? before.text(key) : ""} ${before.text(item, 1)}`
  );
  const moved = movedEntry(structure, old);
  return entriesIn(structure).map(([key, item], i) => {
    const place = hasPlaces ? moment.text(key) : "", text = moment.text(item, 1);
    const wasAt = oldTexts.indexOf(`${place} ${text}`);
    if (wasAt >= 0) delete oldTexts[wasAt];
    const cell = {
      ...cellOf(text),
      changed: old && (wasAt < 0 || i === moved),
      access: accessTo(moment, identityOf(variable), [place || text], isList ? [size] : []),
    };
    const heading = isList ? headingAt(i, pointers?.axes[0]) : { text: place.slice(0, 24) };
    return { rows: [[cell]], columns: hasPlaces ? [heading] : [] };
  });
}

/** The figures of a container's contents, and the facts that they do not show. */
export function containerFigures(
  moment: Moment,
  variable: Variable,
  pointers?: Pointers,
): { figures: Cells[]; facts: string; isResized: boolean } {
  const { value } = variable, structure = containerOf(moment, value, true)!;
  const { kind, type, items, size, cols } = structure;
  const rows = rowsOf(moment, structure, pointers?.depth ?? 0);
  const outside = (/list|tuple/.test(kind) ? pointers?.axes ?? [] : []).flatMap((axis, i) =>
    [...axis].filter(([, at]) => at < 0 || at >= (i === 0 ? size : rows?.[0].length ?? Infinity))
  );
  const widest = Math.max(0, ...rows ? items.map((row) => moment.structure(row)?.size ?? 0) : []);
  const facts = [
    kind === "grid" ? `${type}, ${size / cols! || 0} by ${cols}` : `${type} of ${size}`,
    kind === "queue" && "front first",
    type === "UnionFind" && "each item's group",
    size > items.length && `the first ${items.length} shown`,
    rows?.every((row) => row.length < widest) && `the first ${rows[0].length} columns shown`,
    ...outside.map(([name, at]) => `${name} = ${at} is outside`),
  ];
  return {
    figures: rows
      ? [table(moment, value as number, rows, pointers)]
      : boxes(moment, variable, structure, pointers),
    facts: facts.filter(Boolean).join(", "),
    isResized: (moment.before.structure(value)?.size ?? size) !== size,
  };
}
