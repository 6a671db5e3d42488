/** The picture of a problem that has no `picture.ts`. It follows from the shapes of the values. */
import type { Input, Problem } from "../contract.ts";
import type { Picture, TitledFigure } from "../scene.ts";
import { type Cell, indexHeadings, type LinkedNode } from "./figure.ts";
import { graphNodes, listNodes, treeNodes } from "./node_figures.ts";
import type { Shape } from "../declaration/shape.ts";

/** Past this many items, rows or columns, a figure is no easier to read than the text. */
const MOST_ITEMS = 50, MOST_TREE_PLACES = 127, MOST_PARTS = 8;
const BLANKS: unknown[] = [0, "0", false, "."];
/** No declaration says that its rows are edges, so the argument's name must. */
const TWO_WAY_EDGES = /edges|connections|roads|dislikes/i;
const ONE_WAY_EDGES = /prerequisites|flights|times|tickets|trust|relations|equations/i;

interface Part {
  title: string;
  shape: Shape;
  value: unknown;
  /** For a linked list: the index that its tail points to. */
  cycleAt?: number;
  /** For a list of edges: the nodes that the input counts, which no edge need mention. */
  vertices?: number[];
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
function gridFigures(title: string, rows: unknown[][], before?: unknown[][]): TitledFigure[] {
  const cols = Math.max(...rows.map((row) => row.length));
  if (cols === 0 || cols > MOST_ITEMS) return [];
  const alike = before?.length === rows.length && before.every((row) => row.length === cols);
  const cells = rows.map((row, r) =>
    row.map((value, c): Cell => ({
      text: textOf(value),
      tone: BLANKS.includes(value) ? "faint" : "plain",
      changed: alike && textOf(value) !== textOf(before[r][c]),
    }))
  );
  const marked = cells.flat().some(({ changed }) => changed);
  return [{
    title: marked ? `${title}, with changes marked` : title,
    rows: cells,
    columns: indexHeadings(cols),
    rowHeadings: indexHeadings(rows.length),
  }];
}

function figuresOf(part: Part, ticks: number[], before?: unknown[][]): TitledFigure[] {
  const { title, shape, value } = part, item = itemOf(shape), spans = spansOf(part);
  if (!Array.isArray(value) || value.length === 0) return [];
  if (value.length > (shape === "tree" ? MOST_TREE_PLACES : MOST_ITEMS)) return [];
  const linked = (nodes: LinkedNode[], more: string = ""): TitledFigure[] =>
    nodes.length > 0 ? [{ title: title + more, nodes }] : [];
  if (shape === "tree" || shape === "n-ary") return linked(treeNodes(value, shape === "n-ary"));
  if (shape === "linked") return linked(listNodes(value, part.cycleAt ?? -1));
  if (shape === "random-linked") return linked(listNodes(value, -1), ", with each random link");
  if (shape === "graph") {
    const edges = value.flatMap((row: number[], i) => row.map((to) => [i + 1, to]));
    return linked(graphNodes(edges.filter(([a, b]) => a < b), "edge", [1]));
  }
  if (part.vertices) {
    return TWO_WAY_EDGES.test(title)
      ? linked(graphNodes(value, "edge", part.vertices))
      : linked(graphNodes(value, "arrow", part.vertices), ", with [a, b] as a → b");
  }
  if (spans.length > 0) return [{ title, spans, ticks }];
  if (isGrid(shape)) return gridFigures(title, value, before);
  if (item === "tree" || item === "linked") {
    const parts = value.map((value, i) => ({ title: `${title}[${i}]`, shape: item, value }));
    return parts.length > MOST_PARTS ? [] : parts.flatMap((part) => figuresOf(part, ticks));
  }
  const cells = value.map((item) => ({ text: textOf(item) }));
  return item ? [{ title, rows: [cells], columns: indexHeadings(cells.length) }] : [];
}

/** Whether it shows no more than its text does, as two numbers in boxes do. */
function isTrivial(figure: TitledFigure): boolean {
  if ("rows" in figure) return figure.rows.flat().length <= 2;
  if ("spans" in figure) return figure.ticks.length <= 2;
  const { nodes } = figure;
  return nodes.length <= 2 &&
    nodes.every(({ links }, i) => links.every(({ kind, to }) => kind === "next" && to > i));
}

/** The nodes of an input such as `n, edges`, from the lowest end that the limits allow. */
function countedVertices({ signature, limits }: Problem, args: Input, name: string): number[] {
  const count = args[signature.names.findIndex((name) => /^(n|num[A-Z]\w+)$/.test(name))];
  const first = limits.find((limit) => limit.name.startsWith(`${name}[i][`))?.min;
  if (typeof count !== "number" || count > MOST_ITEMS || (first !== 0 && first !== 1)) return [];
  return Array.from({ length: count }, (_, i) => first + i);
}

/** Words are the rows of a grid where the declaration lets none be shorter than the rest. */
function argumentPart(problem: Problem, args: Input, i: number): Part {
  const { signature, declaration } = problem;
  const part = { title: signature.names[i], shape: signature.params[i], value: args[i] };
  if (part.shape === "linked" && signature.params.at(-1) === "cycle-at") {
    return { ...part, cycleAt: args.at(-1) as number };
  }
  const isEdges = [TWO_WAY_EDGES, ONE_WAY_EDGES].some((names) => names.test(part.title)) &&
    isGrid(part.shape) &&
    (args[i] as unknown[][]).every(({ length }) => length === 2 || length === 3);
  if (isEdges) return { ...part, vertices: countedVertices(problem, args, part.title) };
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
  const { shape, lenient } = output, { params } = signature;
  if (signature.copies || signature.decoder) return undefined;
  if (shape === "tree" || shape === "linked" || shape === "n-ary") return shape;
  if (isInterval(shape) || isInterval(itemOf(shape))) return shape;
  if (!isGrid(shape)) return undefined;
  const twin = params.find((param) => itemOf(itemOf(param)) === itemOf(itemOf(shape)));
  return twin && isGrid(twin) && lenient ? undefined : twin;
}

/** `reference` gives the right answer as text. With nothing worth drawing, the scene is empty. */
export function shapePicture(problem: Problem, reference?: (args: Input) => string): Picture {
  return (...args) => {
    const empty = { headline: "", boards: [], legend: {}, notes: [] };
    if (!problem.declaration || problem.signature.methods) return empty;
    const parts = args.map((_, i) => argumentPart(problem, args, i));
    const before = parts.find(({ shape }) => isGrid(shape))?.value as unknown[][] | undefined;
    const shape = answerShape(problem), answers: Part[] = [];
    if (shape && reference && !parts.some(({ vertices }) => vertices)) {
      const answer = { title: "expected", shape, value: JSON.parse(reference(args)) };
      const isSpan = (span: number[]): boolean => span.length === 2 && span[0] <= span[1];
      if (spansOf(answer).every(isSpan)) answers.push(answer);
    }
    const ticks = [...new Set([...parts, ...answers].flatMap(spansOf).flat())].sort((a, b) =>
      a - b
    );
    const figures = [
      ...parts.flatMap((part) => figuresOf(part, ticks)),
      ...answers.flatMap((part) => figuresOf(part, ticks, before)),
    ];
    return figures.every(isTrivial) ? empty : { ...empty, figures };
  };
}
