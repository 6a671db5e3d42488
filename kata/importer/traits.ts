/** What words such as "distinct" and "sorted" come to, for each kind of place. */
import { operation, refTo } from "./expression.ts";
import { type Claim, compared } from "./facts.ts";
import type { Place } from "./places.ts";

/** The list in which the values at this place stand, directly or as one column of its rows. */
function listAround({ parent, step }: Place): Place | undefined {
  if (step === "each") return parent;
  return typeof step === "number" && parent!.step === "each" ? parent!.parent : undefined;
}

/** No two values at this place are equal. */
export function uniqueness(item: Place): Claim {
  const place = listAround(item), { step } = item;
  if (!place) return [];
  return [
    step === "each" ? { place, distinct: true } : {
      place,
      wrapper: ["distinctIn", `[${step}]`],
    },
  ];
}

/** The values at this place come in order. */
export function ordering(
  item: Place,
  { distinct = false, descending = false }: { distinct?: boolean; descending?: boolean },
): Claim {
  const place = listAround(item), column = item.step === "each" ? undefined : item.step;
  if (!place) return [];
  if (column === undefined && !descending) return [{ place, sorted: true, distinct }];
  if (place.shape === "string" || place.shape === "tree") return [];
  const options = Object.entries({ column, descending, distinct })
    .filter(([, value]) => value !== undefined && value !== false);
  const code = options.map(([name, value]) => `${name}: ${value}`).join(", ");
  return [{ place, wrapper: ["sortedBy", `{ ${code} }`] }];
}

/** As the words of a phrase such as "in strictly decreasing order" have it. */
export function orderingIn(phrase: string, item: Place): Claim {
  const isNegated = /non-?(in|de|a)(creasing|scending)/i.test(phrase);
  const descending = /de(creasing|scending)/i.test(phrase) !== isNegated;
  return ordering(item, { distinct: /strictly/i.test(phrase), descending });
}

export function isRows(list: Place): boolean {
  const width = list.at("each")?.at("length");
  return typeof list.at("each")?.shape === "object" && new Set(width!.values.flat()).size <= 1;
}

/** No two rows join the same two ends. Where the examples allow, that is in either direction. */
export function noRepeatedEdges(list: Place, isDirected: boolean): Claim {
  if (!isRows(list)) return [];
  const directed: Claim = [{ place: list, wrapper: ["distinctIn", "[0, 1]"] }];
  if (isDirected) return directed;
  return [{ place: list, wrapper: ["distinctIn", "[0, 1]", "{ anyOrder: true }"] }, ...directed];
}

export function noLoops(list: Place): Claim {
  const row = list.at("each")!;
  return isRows(list) ? [compared(row.at(0)!, "!=", row.at(1)!)] : [];
}

/** Of the numbers from 0 or from 1, whichever the examples start at. */
export function permutation(list: Place): Claim[] {
  const item = list.at("each");
  if (item?.shape !== "number") return [[]];
  const first = item.values.flat().includes(0) ? 0 : 1;
  const last = operation("+", refTo(list.at("length")!), first - 1);
  return [uniqueness(item), [compared(first, "<=", item)], [compared(item, "<=", last)]];
}

/** A list of edges, or of each node's parent. */
export function treeShape(place: Place): Claim[] {
  if (place.shape === "tree") return [];
  if (place.leaf.shape !== "number" || !place.isList) return [[]];
  if (place.leaf.parent === place) return parentsOf(place);
  if (!isRows(place)) return [[]];
  const ends = [0, 1].map((column) => place.at("each")!.at(column)!);
  const first = ends.some(({ values }) => values.flat().includes(0)) ? 0 : 1;
  return [
    [{ place, wrapper: ["formingTree", String(first)] }],
    ...ends.map((end) => [compared(first, "<=", end)]),
  ];
}

/** Of these lists and strings, those that the examples show so. Or else of the items of each. */
export function sameLengths(places: Place[]): Claim[] {
  const lengths = places.flatMap((place) => place.at("length") ?? []);
  const ties = [...Map.groupBy(lengths, ({ values }) => String(values)).values()]
    .flatMap(([first, ...others]) => others.map((other) => [compared(first, "==", other)]));
  if (ties.length > 0) return ties;
  const inner = places.flatMap((place) => place.parent ? place : place.at("each") ?? [])
    .flatMap((item) => item.at("length") ?? []).filter(({ isSteady }) => isSteady);
  for (const length of inner) length.isUniform = true;
  return inner.length > 0 ? [] : [[]];
}

/** Node 0 has the parent -1, and each other node has a node. */
export function parentsOf(place: Place): Claim[] {
  const item = place.at("each")!;
  return [
    [compared(-1, "<=", item)],
    [compared(item, "<", place.at("length")!)],
    [{ place, wrapper: ["asParents"] }],
  ];
}

export function searchTree(place: Place): Claim {
  if (place.shape !== "tree") return [];
  return [{ place, sorted: true, distinct: true }, { place, sorted: true }];
}

/** No two cells of a matrix are equal. */
export function uniqueCells(place: Place): Claim {
  const isMatrix = place.leaf.shape === "number" && place.leaf.parent?.parent === place;
  return isMatrix ? [{ place, wrapper: ["distinctCells"] }] : [];
}

/** Of a number written as a string, or as a list of its digits. */
export function noLeadingZero(place: Place): Claim {
  const digits = place.leaf.shape === "string" ? place.leaf : place.leaf.parent;
  return digits && digits.shape !== "tree" ? [{ place: digits, wrapper: ["noLeadingZero"] }] : [];
}

/** Words with one space between any two, and none at the ends. */
export function singleSpaced({ leaf }: Place): Claim {
  return leaf.shape === "string" ? [{ place: leaf, wrapper: ["singleSpaced"] }] : [];
}
