import type { Judged } from "../actions/common/judging.ts";
import { exitCode, printVerdict } from "./verdict_text.ts";

export function present(_l: unknown, _s: unknown, judged: Judged, _how: object): Promise<number> {
  printVerdict(judged);
  return Promise.resolve(exitCode(judged));
}
