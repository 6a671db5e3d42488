import type { AnswerType } from "./contract.ts";

/** A returned value as text. A value of the wrong type never looks like a right answer. */
export function answerText(value: unknown, type: AnswerType): string {
  const actualType: string = typeof value;
  if (actualType === type) return String(value);
  const shown = Deno.inspect(value, { depth: 1, iterableLimit: 5, breakLength: Infinity });
  return `${shown.slice(0, 200)} (not a ${type})`;
}
