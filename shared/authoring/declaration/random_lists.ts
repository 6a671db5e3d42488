/** Linked lists in which each node also points to any node of the list, or to none. */
import type { RandomListItem } from "../../nodes.ts";
import { cuts } from "../lists.ts";
import { ANY_LENGTH, type Length, list } from "./lists.ts";
import { type Draw, flawIn, inside, type Node } from "./node.ts";

type Items = RandomListItem[];
type Pointer = RandomListItem[1];

const valuesOf = (items: Items): number[] => items.map(([value]) => value);
const pointersOf = (items: Items): Pointer[] => items.map(([, pointer]) => pointer);

/** A pointer that is missing, or leads past the end, is null. */
function built(values: number[], pointers: Pointer[]): Items {
  return values.map((
    value,
    i,
  ) => [value, (pointers[i] ?? Infinity) < values.length ? pointers[i] : null]);
}

/** The pointers that are left when a stretch is cut out, each still to its own node. */
function without(items: Items, from: number, to: number): Pointer[] {
  return pointersOf(items).toSpliced(from, to - from).map((index) =>
    index === null || index < from ? index : index < to ? null : index - (to - from)
  );
}

/** Written as `[value, index or null]` for each node. A solution gets a `RandomListNode`, or null. */
export function randomList(value: Node<number>, length: Length = ANY_LENGTH): Node<Items> {
  const values = list(value, length);
  function pointer(count: number, draw: Draw): Pointer {
    const place = draw.number(values, 0, count);
    return place === 0 ? null : place - 1;
  }

  return {
    shape: "random-linked",
    weight: 3 * values.weight,
    make(draw): Items {
      const all = values.make(draw);
      return built(all, all.map(() => pointer(all.length, draw)));
    },
    bind: (items, scope) =>
      values.bind(Array.isArray(items) && items.map((item) => item?.[0]), scope),
    flaw(items, scope) {
      if (!Array.isArray(items)) return flawIn(items, "a list in [ ]");
      for (const [i, item] of items.entries()) {
        const isPair = Array.isArray(item) && item.length === 2, index = item?.[1];
        if (isPair && (index === null || (Number.isInteger(index) && index in items))) continue;
        return inside(i, flawIn(item, `[value, null or an index from 0 to ${items.length - 1}]`));
      }
      return values.flaw(valuesOf(items), scope);
    },
    fit(items, draw): Items {
      const all = values.fit(valuesOf(items), draw), extra = Math.max(0, items.length - all.length);
      const from = Math.min(draw.cut?.from ?? all.length, all.length);
      const pointers = without(items, from, from + extra);
      while (pointers.length < all.length) pointers.push(pointer(all.length, draw));
      return built(all, pointers);
    },
    *shrink(items): Iterable<Items> {
      const all = valuesOf(items), pointers = pointersOf(items);
      for (const [from, to] of cuts(items.length)) {
        yield built(all.toSpliced(from, to - from), without(items, from, to));
      }
      for (const [i, index] of pointers.entries()) {
        if (index !== null) yield built(all, pointers.with(i, null));
      }
      for (const simpler of values.shrink(all)) yield built(simpler, pointers);
    },
    measures: (name) =>
      values.measures(name).map((measure) => ({
        ...measure,
        name: measure.name.replace("[i]", "'s values"),
        of: (items) => measure.of(valuesOf(items)),
      })),
  };
}
