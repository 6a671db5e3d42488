/** Answers that do not fit the type that C++ and Java are given for them. */
import type { Signature } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { type ValueType, wholeType } from "@shared/authoring/declaration/value_type.ts";

function overflowIn(type: ValueType | undefined, value: unknown): number | undefined {
  if (typeof type === "object" && Array.isArray(value)) {
    return value.map((item) => overflowIn(type.list, item)).find((found) => found !== undefined);
  }
  const isOver = type === "int" && typeof value === "number" && wholeType(value, value) !== "int";
  return isOver ? value : undefined;
}

/** The first number in an answer that is declared as an int, and needs more than 32 bits. */
export function intOverflow(signature: Signature, args: Input, answer: string): number | undefined {
  const { types, methods, result } = signature;
  if (result === "text" || !/\d{10}/.test(answer)) return undefined;
  if (!methods) return overflowIn(types?.result, JSON.parse(answer));
  const results: unknown[] = JSON.parse(answer);
  return (args[0] as string[]).map((name, i) =>
    overflowIn(methods[name]?.types?.result, results[i])
  )
    .find((found) => found !== undefined);
}
