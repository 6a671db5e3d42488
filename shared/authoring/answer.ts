import type { AnswerType } from "./contract.ts";
import { glimpse } from "./declaration/shape.ts";

/** One number, boolean or string as text. `answerOf` in `call.ts` does this for every kind. */
export function answerText(value: unknown, type: AnswerType): string {
  const actualType: string = typeof value;
  return actualType === type ? String(value) : `${glimpse(value)} (not a ${type})`;
}
