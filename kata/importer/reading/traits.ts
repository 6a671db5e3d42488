/** What words such as "distinct" and "sorted" come to, for each kind of part. */
import { operation, refTo } from "../expression.ts";
import { type Claim, compared, NO_CLAIMS, UNREAD } from "../facts.ts";
import type { Part } from "../parts.ts";

/** The list in which the values at this part stand, directly or as one column of its rows. */
function listAround({ parent, step }: Part): Part | undefined {
  if (step === "each") return parent;
  return typeof step === "number" && parent!.step === "each" ? parent!.parent : undefined;
}

/** No two values at this part are equal. */
export function uniqueness(item: Part): Claim {
  const part = listAround(item), { step } = item;
  if (!part) return UNREAD;
  return [
    step === "each" ? { part, distinct: true } : {
      part,
      wrapper: ["distinctIn", `[${step}]`],
    },
  ];
}

/** The values at this part come in order. */
export function ordering(
  item: Part,
  { distinct = false, descending = false }: { distinct?: boolean; descending?: boolean },
): Claim {
  const part = listAround(item), column = item.step === "each" ? undefined : item.step;
  if (!part) return UNREAD;
  if (column === undefined && !descending) return [{ part, sorted: true, distinct }];
  if (part.shape === "string" || part.shape === "tree") return UNREAD;
  const options = Object.entries({ column, descending, distinct })
    .filter(([, value]) => value !== undefined && value !== false);
  const code = options.map(([name, value]) => `${name}: ${value}`).join(", ");
  return [{ part, wrapper: ["sortedBy", `{ ${code} }`] }];
}

/** As the words of a phrase such as "in strictly decreasing order" have it. */
export function orderingIn(phrase: string, item: Part): Claim {
  return ordering(item, { distinct: /strictly/i.test(phrase), descending: isDescending(phrase) });
}

export function isDescending(phrase: string): boolean {
  return /de(creasing|scending)/i.test(phrase) !==
    /non-?(in|de|a)(creasing|scending)/i.test(phrase);
}

/** Whether the examples count a graph's nodes from 0 or from 1. */
export function firstNodeOf(edges: Part): number {
  return [0, 1].some((column) => edges.at("each")!.at(column)!.values.flat().includes(0)) ? 0 : 1;
}

export function isRows(list: Part): boolean {
  const width = list.at("each")?.at("length");
  return typeof list.at("each")?.shape === "object" && new Set(width!.values.flat()).size <= 1;
}

/** No two rows join the same two ends. Where the examples allow, that is in either direction. */
export function noRepeatedEdges(list: Part, isDirected: boolean): Claim {
  if (!isRows(list)) return UNREAD;
  const directed: Claim = [{ part: list, wrapper: ["distinctIn", "[0, 1]"] }];
  if (isDirected) return directed;
  return [{ part: list, wrapper: ["distinctIn", "[0, 1]", "{ anyOrder: true }"] }, ...directed];
}

export function noLoops(list: Part): Claim {
  const row = list.at("each")!;
  return isRows(list) ? [compared(row.at(0)!, "!=", row.at(1)!)] : UNREAD;
}

/** Of the numbers from 0 or from 1, whichever the examples start at. */
export function permutation(list: Part): Claim[] {
  const item = list.at("each");
  if (item?.shape !== "number") return [UNREAD];
  const first = item.values.flat().includes(0) ? 0 : 1;
  const last = operation("+", refTo(list.at("length")!), first - 1);
  return [uniqueness(item), [compared(first, "<=", item)], [compared(item, "<=", last)]];
}

/** A list of edges, or of each node's parent. */
export function treeShape(part: Part): Claim[] {
  if (part.shape === "tree") return NO_CLAIMS;
  if (part.leaf.shape !== "number" || !part.isList) return [UNREAD];
  if (part.leaf.parent === part) return parentsOf(part);
  if (!isRows(part)) return [UNREAD];
  const ends = [0, 1].map((column) => part.at("each")!.at(column)!);
  const first = firstNodeOf(part);
  return [
    [{ part, wrapper: ["formingTree", String(first)] }],
    ...ends.map((end) => [compared(first, "<=", end)]),
  ];
}

/** Of these lists and strings, those that the examples show so. Or else of the items of each. */
export function sameLengths(parts: Part[]): Claim[] {
  const lengths = parts.flatMap((part) => part.at("length") ?? []);
  const ties = [...Map.groupBy(lengths, ({ values }) => String(values)).values()]
    .flatMap(([first, ...others]) => others.map((other) => [compared(first, "==", other)]));
  if (ties.length > 0) return ties;
  const inner = parts.flatMap((part) => part.parent ? part : part.at("each") ?? [])
    .flatMap((item) => item.at("length") ?? []).filter(({ isSteady }) => isSteady);
  for (const length of inner) length.isUniform = true;
  return inner.length > 0 ? NO_CLAIMS : [UNREAD];
}

/** Node 0 has the parent -1, and each other node has a node. */
export function parentsOf(part: Part): Claim[] {
  const item = part.at("each")!;
  return [
    [compared(-1, "<=", item)],
    [compared(item, "<", part.at("length")!)],
    [{ part, wrapper: ["asParents"] }],
  ];
}

export function searchTree(part: Part): Claim {
  if (part.shape !== "tree") return UNREAD;
  return [{ part, sorted: true, distinct: true }, { part, sorted: true }];
}

/** No two cells of a matrix are equal. */
export function uniqueCells(part: Part): Claim {
  const isMatrix = part.leaf.shape === "number" && part.leaf.parent?.parent === part;
  return isMatrix ? [{ part, wrapper: ["distinctCells"] }] : UNREAD;
}

/** Of a number written as a string, or as a list of its digits. */
export function noLeadingZero(part: Part): Claim {
  const digits = part.leaf.shape === "string" ? part.leaf : part.leaf.parent;
  return digits && digits.shape !== "tree"
    ? [{ part: digits, wrapper: ["noLeadingZero"] }]
    : UNREAD;
}

/** Words with one space between any two, and none at the ends. */
export function singleSpaced({ leaf }: Part): Claim {
  return leaf.shape === "string" ? [{ part: leaf, wrapper: ["singleSpaced"] }] : UNREAD;
}

/** Two lists with no item in common. */
export function apart({ name: a }: Part, { name: b }: Part): Claim {
  return [{
    names: [a, b],
    promise: `${a} and ${b} have no item in common`,
    test: `isSame(${b}, without(${b}, ${a}))`,
    repair: `input.${b} = without(input.${b}, input.${a});`,
  }];
}

export function unequalNeighbours(part: Part): Claim {
  const isFlat = part.at("each")?.shape === "number" && part.shape !== "tree";
  return isFlat ? [{ part, wrapper: ["unequalNeighbours"] }] : UNREAD;
}
