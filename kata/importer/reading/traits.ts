/** What words such as "distinct" and "sorted" come to, for each kind of part. */
import { fields } from "../code.ts";
import { type Claim, UNREAD } from "../facts.ts";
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
      wrapper: ["distinctIn", [step!]],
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
  const sorting = { column, descending: descending || undefined, distinct: distinct || undefined };
  return [{ part, wrapper: ["sortedBy", fields(sorting)] }];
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
export function noRepeatedEdges(list: Part, isDirected: boolean, ends: number[] = [0, 1]): Claim {
  if (!isRows(list)) return UNREAD;
  const directed: Claim = [{ part: list, wrapper: ["distinctIn", ends] }];
  if (isDirected) return directed;
  return [{ part: list, wrapper: ["distinctIn", ends, fields({ anyOrder: true })] }, ...directed];
}
