/** Draws arrays as boxes, tables and grids as cells, and other containers by their contents. */
import type { Structure, Value } from "../../languages/trace.ts";
import { classes, type Content, type Html, tag } from "./html.ts";
import { entriesIn, type Moment } from "./moment.ts";
import { namesAt, type Pointers } from "./pointers.ts";

const BLANK = /^(0|"0"|[fF]alse|null|None|undefined|-?Infinity|-?inf|"\."|"")$/;

function charactersOf(value: Value): Value[] | undefined {
  if (typeof value !== "string" || value[0] !== '"') return undefined;
  return [...JSON.parse(value) as string].map((character) => JSON.stringify(character));
}

/** Whether a structure is drawn at all. A string is, where the source indexes it. */
export function containerOf(
  moment: Moment,
  value: Value,
  isIndexed: boolean,
): Structure | undefined {
  const items = isIndexed ? charactersOf(value) : undefined;
  return items
    ? { kind: "list", type: "string", items, size: items.length }
    : moment.structure(value);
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

function cell(name: string, text: string, states: Record<string, boolean>): Html {
  const bare = text.replace(/^"([^\s\\])"$/, "$1").replace(/Infinity$|(?<=^-?)inf$/, "∞");
  return tag(`${name}.cell${classes({ blank: BLANK.test(text), ...states })}`, bare);
}

function table(moment: Moment, rows: Value[][], old?: Value[][], pointers?: Pointers): Html {
  const { before } = moment, [down, across] = pointers?.axes ?? [];
  const columns = [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];
  const heading = (axis: Map<string, number> | undefined, place: number): Html =>
    tag("th", [tag("b.pointer", namesAt(axis, place)), tag("small", place)]);
  const body = rows.map((row, r) =>
    tag("tr", [
      heading(down, r),
      row.map((value, c) => {
        const text = moment.text(value, 1), was = old?.[r]?.[c];
        return cell("td", text, {
          changed: old !== undefined && (was === undefined || before.text(was, 1) !== text),
          used: pointers?.used.has(`${r},${c}`) ?? false,
          pointed: namesAt(down, r) !== "" && namesAt(across, c) !== "",
        });
      }),
    ])
  );
  return tag("table", [tag("tr", [tag("th"), columns.map((c) => heading(across, c))]), body]);
}

/** In a list an item is new if its place held another. In a queue, a heap or a set, if it was not there. */
function boxes(moment: Moment, structure: Structure, old?: Structure, pointers?: Pointers): Html {
  const { kind, keys } = structure, { before } = moment, hasPlaces = /list|tuple/.test(kind);
  const axis = hasPlaces ? pointers?.axes[0] : undefined;
  const oldTexts = (old ? entriesIn(old) : []).map(([key, item]) =>
    `${hasPlaces || keys ? before.text(key) : ""} ${before.text(item, 1)}`
  );
  const drawn = entriesIn(structure).map(([key, item], i) => {
    const place = hasPlaces || keys ? moment.text(key) : "", text = moment.text(item, 1);
    const wasAt = oldTexts.indexOf(`${place} ${text}`);
    if (wasAt >= 0) delete oldTexts[wasAt];
    return tag("div.box", [
      place !== "" && tag(keys ? "span.key" : "small", place),
      cell("span", text, {
        changed: old !== undefined && wasAt < 0,
        used: !!pointers?.used.has(place),
      }),
      axis && tag("b.pointer.below", namesAt(axis, i)),
    ]);
  });
  return tag("div.boxes", drawn.length > 0 ? drawn : tag("small", "empty"));
}

/** A heading with `names`, and the contents. */
export function drawContainer(
  moment: Moment,
  value: Value,
  names: Content,
  pointers?: Pointers,
): Html {
  const structure = containerOf(moment, value, true)!, old = moment.before.structure(value);
  const { kind, type, items, size } = structure, depth = pointers?.depth ?? 0;
  const rows = rowsOf(moment, structure, depth),
    oldRows = old && (rowsOf(moment.before, old, depth) ?? []);
  let marks = pointers;
  if (kind === "grid" && pointers) {
    // A cell of the shared grid is one number.
    const { cols = 1 } = structure, [cells, columns] = pointers.axes;
    const split = (part: (cell: number) => number): Map<string, number> =>
      new Map([...cells].map(([name, cell]) => [name, part(cell)]));
    const used = [...pointers.used].map((at) =>
      at.includes(",") ? at : `${Math.floor(+at / cols)},${+at % cols}`
    );
    const axes: Pointers["axes"] = columns.size > 0
      ? pointers.axes
      : [split((cell) => Math.floor(cell / cols)), split((cell) => cell % cols)];
    marks = { axes, used: new Set(used), depth };
  }
  const outside = (/list|tuple/.test(kind) ? pointers?.axes ?? [] : []).flatMap((axis, i) =>
    [...axis].filter(([, at]) => at < 0 || at >= (i === 0 ? size : rows?.[0].length ?? Infinity))
  );
  const widest = Math.max(0, ...rows ? items.map((row) => moment.structure(row)?.size ?? 0) : []);
  const facts = [
    kind === "grid"
      ? `${type}, ${size / structure.cols! || 0} by ${structure.cols}`
      : `${type} of ${size}`,
    kind === "queue" && "front first",
    type === "UnionFind" && "each item's group",
    size > items.length && `the first ${items.length} shown`,
    rows?.every((row) => row.length < widest) && `the first ${rows[0].length} columns shown`,
    ...outside.map(([name, at]) => `${name} = ${at} is outside`),
  ];
  return tag("figure", [
    tag("figcaption", [
      names,
      tag(
        `small${classes({ changed: old && old.size !== size })}`,
        facts.filter(Boolean).join(", "),
      ),
    ]),
    tag(
      "div.scroll",
      rows ? table(moment, rows, oldRows, marks) : boxes(moment, structure, old, marks),
    ),
  ]);
}
