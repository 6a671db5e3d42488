/** The picture of a problem that has no `picture.ts`. It follows from the shapes of the values. */
import type { Input, Problem } from "../contract.ts";
import type { Picture } from "../scene.ts";
import type { Figure } from "./scene_figure.ts";
import type { Shape } from "../declaration/shape.ts";

/** Past this many items, rows or columns, a figure is no easier to read than the text. */
const MOST_ITEMS = 50, MOST_TREE_PLACES = 127, MOST_PARTS = 8;
const BLANKS: unknown[] = [0, "0", false, "."];

interface Part {
  title: string;
  shape: Shape;
  value: unknown;
  /** For a linked list: the index that its tail points to. */
  cycleAt?: number;
}

const itemOf = (shape?: Shape): Shape | undefined =>
  typeof shape === "object" && "list" in shape ? shape.list : undefined;
const isInterval = (shape?: Shape): boolean =>
  itemOf(shape) === "number" && "sorted" in (shape as object);
const isGrid = (shape: Shape): boolean =>
  typeof itemOf(shape) === "object" && !isInterval(itemOf(shape));
const textOf = (value: unknown): string =>
  typeof value === "string" && value.trim() !== "" ? value : JSON.stringify(value);

function spansOf({ shape, value }: Part): number[][] {
  if (isInterval(shape)) return [value as number[]];
  const spans = value as number[][];
  return isInterval(itemOf(shape)) && spans.length <= MOST_ITEMS ? spans : [];
}

/** `before` is the input's grid, for marking what an answer changes. */
function gridFigures(title: string, rows: unknown[][], before?: unknown[][]): Figure[] {
  const cols = Math.max(...rows.map((row) => row.length));
  if (cols === 0 || cols > MOST_ITEMS) return [];
  const alike = before?.length === rows.length && before.every((row) => row.length === cols);
  const cells = rows.map((row, r) =>
    row.map((value, c) => ({
      text: textOf(value),
      blank: BLANKS.includes(value),
      changed: alike && textOf(value) !== textOf(before[r][c]),
    }))
  );
  const marked = cells.flat().some(({ changed }) => changed);
  return [{ kind: "grid", title: marked ? `${title}, with changes marked` : title, rows: cells }];
}

function figuresOf(part: Part, ticks: number[], before?: unknown[][]): Figure[] {
  const { title, shape, value } = part, item = itemOf(shape), spans = spansOf(part);
  if (!Array.isArray(value) || value.length === 0) return [];
  if (value.length > (shape === "tree" ? MOST_TREE_PLACES : MOST_ITEMS)) return [];
  if (shape === "tree") return value[0] === null ? [] : [{ kind: "tree", title, levels: value }];
  if (shape === "n-ary") return [{ kind: "tree", title, levels: value, nary: true }];
  if (shape === "linked") {
    const { cycleAt = -1 } = part, end = cycleAt < 0 ? undefined : `back to index ${cycleAt}`;
    return [{ kind: "linked", title, items: value.map(textOf), ...(end && { end }) }];
  }
  if (shape === "random-linked") {
    const items = value.map(([val, random]) => `${val} ↷ ${random ?? "null"}`);
    return [{ kind: "list", title: `${title}, each value with its random index`, items }];
  }
  if (shape === "graph") {
    const rows = value.map((row: number[], i) =>
      [`${i + 1}:`, ...row].map((text) => ({ text: String(text) }))
    );
    return [{ kind: "grid", title: `${title}, each node with its neighbours`, rows }];
  }
  if (spans.length > 0) return [{ kind: "intervals", title, spans, ticks }];
  if (isGrid(shape)) return gridFigures(title, value, before);
  if (item === "tree" || item === "linked") {
    const parts = value.map((value, i) => ({ title: `${title}[${i}]`, shape: item, value }));
    return parts.length > MOST_PARTS ? [] : parts.flatMap((part) => figuresOf(part, ticks));
  }
  return item ? [{ kind: "list", title, items: value.map(textOf) }] : [];
}

/** Words are the rows of a grid where the declaration lets none be shorter than the rest. */
function argumentPart({ signature, declaration }: Problem, args: Input, i: number): Part {
  const part = { title: declaration!.names[i], shape: signature!.params[i], value: args[i] };
  if (part.shape === "linked" && signature!.params.at(-1) === "cycle-at") {
    return { ...part, cycleAt: args.at(-1) as number };
  }
  const rows = part.value as string[];
  const isMap = itemOf(part.shape) === "string" && rows.length > 1 && rows.length <= MOST_ITEMS &&
    rows.every((row) => row.length > 1 && row.length === rows[0].length) &&
    declaration!.flaw(args.with(i, rows.with(-1, rows[0].slice(1))), true) !== undefined;
  return isMap
    ? { ...part, shape: { list: part.shape }, value: rows.map((row) => [...row]) }
    : part;
}

/**
 * The shape to draw the answer in, if any. A list of lists is a grid, or intervals, only where an
 * argument is too: subsets and the levels of a tree are neither.
 */
function answerShape({ signature, output }: Problem): Shape | undefined {
  const { shape, lenient } = output!, { params } = signature!;
  if (signature!.copies || signature!.decoder) return undefined;
  if (shape === "tree" || shape === "linked" || shape === "n-ary" || isInterval(shape)) {
    return shape;
  }
  if (isInterval(itemOf(shape))) return shape;
  if (!isGrid(shape)) return undefined;
  const twin = params.find((param) => itemOf(itemOf(param)) === itemOf(itemOf(shape)));
  return twin && isGrid(twin) && lenient ? undefined : twin;
}

/** `reference` gives the right answer as text. With nothing worth drawing, the scene is empty. */
export function shapePicture(problem: Problem, reference?: (args: Input) => string): Picture {
  return (...args) => {
    const empty = { headline: "", boards: [], legend: {}, notes: [] };
    if (!problem.declaration || !problem.signature || problem.signature.methods) return empty;
    const parts = args.map((_, i) => argumentPart(problem, args, i));
    const before = parts.find(({ shape }) => isGrid(shape))?.value as unknown[][] | undefined;
    const shape = answerShape(problem), answers: Part[] = [];
    if (shape && reference) {
      const answer = { title: "expected", shape, value: JSON.parse(reference(args)) };
      const isSpan = (span: number[]): boolean => span.length === 2 && span[0] <= span[1];
      if (spansOf(answer).every(isSpan)) answers.push(answer);
    }
    const ticks = [...new Set([...parts, ...answers].flatMap(spansOf).flat())].sort((a, b) =>
      a - b
    );
    return {
      ...empty,
      figures: [
        ...parts.flatMap((part) => figuresOf(part, ticks)),
        ...answers.flatMap((part) => figuresOf(part, ticks, before)),
      ],
    };
  };
}
