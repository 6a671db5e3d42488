/** Types as LeetCode states them in Python, C++ and Java, where numbers and letters have several. */
import { isNodeShape, type NodeShape, type Shape } from "./shape.ts";

export type ValueType =
  | "int"
  | "long"
  | "double"
  | "char"
  | "boolean"
  | "string"
  | "void"
  | NodeShape
  /** `javaList` asks for `List<…>` in Java, in place of an array. */
  | { list: ValueType; javaList?: true };

/** The narrowest type that holds every whole number in a range. */
export function wholeType(min: number, max: number): "int" | "long" {
  return min >= -(2 ** 31) && max < 2 ** 31 ? "int" : "long";
}

const NARROWEST_FIRST: ValueType[] = ["boolean", "int", "long", "double", "char", "string"];

function wider(a: ValueType, b: ValueType): ValueType {
  if (typeof a === "object" && typeof b === "object") return { list: wider(a.list, b.list) };
  return NARROWEST_FIRST.indexOf(b) > NARROWEST_FIRST.indexOf(a) ? b : a;
}

/** A tuple is a list of its widest part. */
export function tupleType(parts: ValueType[]): ValueType {
  return { list: parts.length > 0 ? parts.reduce(wider) : "int" };
}

/** A node's type is its shape. So is that of a value that states none. */
export function typeOf({ shape, type }: { shape: Shape; type?: ValueType }): ValueType {
  return isNodeShape(shape) ? shape : type ?? shape as ValueType;
}

/** The same type, with each number a double. */
export function withDoubles(type: ValueType): ValueType {
  if (typeof type === "object") return { ...type, list: withDoubles(type.list) };
  return type === "int" || type === "long" ? "double" : type;
}

/** The same type, with each list a `List<…>` in Java. */
export function withJavaLists(type: ValueType): ValueType {
  return typeof type === "object" ? { list: withJavaLists(type.list), javaList: true } : type;
}
