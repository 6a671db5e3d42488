/**
 * What a JavaScript value holds. These functions reach the sandbox as text, so each may use only
 * its arguments and the globals. None of them runs a getter or a method of the solution's.
 */
import type { Structure } from "../../trace.ts";

/** A structure whose keys and items are still the live values. */
export type Contents = Omit<Structure, "keys" | "items"> & { keys?: unknown[]; items: unknown[] };

/** A value that is not an object, as source code. */
export function plainText(value: unknown, most: number): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > most ? `${value.slice(0, most)}…` : value);
  }
  if (typeof value === "function") return "function";
  return typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
}

/** `privateFields` are those that the solution's own classes declare. */
export function contentsOf(
  // deno-lint-ignore no-explicit-any -- Any class may come, and is told by its name.
  value: any,
  most: number,
  privateFields: [string, unknown][],
): Contents {
  const maker = Object.getPrototypeOf(value)?.constructor, type = String(maker?.name ?? "Object");
  function listed(kind: Contents["kind"], items: Iterable<unknown>, size: number): Contents {
    return { kind, type, items: [...Iterator.from(items).take(most)], size };
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return listed("list", Array.prototype.values.call(value), value.length as number);
  }
  if (value instanceof Set) return listed("set", value, value.size);
  if (value instanceof Map) {
    return { ...listed("map", value.values(), value.size), keys: [...value.keys().take(most)] };
  }

  // The containers of shared/ and of LeetCode. A class of the solution's own calls the recorder.
  const isLibrary = /^((Min|Max)?(Heap|PriorityQueue)|Queue|Deque|Grid|UnionFind)$/.test(type) &&
    String(maker).startsWith("class") && !String(maker).includes("__trace");
  if (isLibrary && type === "Grid" && value.toRows) {
    const cells = Array.from({ length: Math.min(most, value.size) }, (_, cell) => value.get(cell));
    return { ...listed("grid", cells, value.size), cols: value.cols };
  }
  if (isLibrary && type === "UnionFind" && value.sizeOf) {
    const leaders: number[] = [];
    try {
      while (leaders.length < most) leaders.push(value.find(leaders.length));
    } catch { /* That was the last item. */ }
    return listed("list", leaders, leaders.length);
  }
  if (isLibrary && (value.toArray || value[Symbol.iterator])) {
    const items = value.toArray?.() ?? [...value];
    return listed(/Heap|Priority/.test(type) ? "heap" : "queue", items, items.length);
  }

  const names = Object.keys(value), size = names.length + privateFields.length;
  const fields = names.slice(0, most)
    .map((name) => [name, Object.getOwnPropertyDescriptor(value, name)!.value])
    .concat(privateFields);
  const [keys, items] = [0, 1].map((side) => fields.map((field) => field[side]));
  return { kind: "object", type, keys, items, size };
}
