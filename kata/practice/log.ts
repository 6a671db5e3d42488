/** `history/log.jsonl`: each verdict and hint of a kata, one JSON object a line, oldest first. */
import { dirname } from "@std/path";
import type { Verdict } from "@shared/authoring/contract.ts";
import { textOf } from "../system/files.ts";
import { practicePath } from "../system/paths.ts";
import { attemptIdOf } from "./attempt.ts";
import { jsonIn } from "./progress.ts";
import { isTime } from "./record.ts";

export const LOG_FILE = "history/log.jsonl";

export interface LogEntry {
  at: string;
  /** The id of the attempt. */
  attempt: string;
  event: Verdict | "start" | "unchecked" | "hint" | "editorial";
  language?: string;
  /** The lesson of the known mistake that a wrong answer matched. */
  mistake?: string;
  /** The verdict was accepted but made no pass, or it withdrew the round's pass. */
  pass?: "none" | "withdrawn";
}

export function log(id: string, entry: Omit<LogEntry, "at" | "attempt">): void {
  const file = practicePath(id, LOG_FILE);
  const line = JSON.stringify({ at: new Date().toISOString(), attempt: attemptIdOf(id), ...entry });
  Deno.mkdirSync(dirname(file), { recursive: true });
  // The newline comes first, so that a line that a crash cut short spoils no other.
  Deno.writeTextFileSync(file, `\n${line}`, { append: true });
}

function isEntry(value: unknown): value is LogEntry {
  const { at, attempt, event, mistake = "", language = "" } = (value ?? {}) as LogEntry;
  return isTime(at) && [attempt, event, mistake, language].every((one) => typeof one === "string");
}

/** Lines that do not read are passed over. */
export function logOf(id: string): LogEntry[] {
  return (textOf(practicePath(id, LOG_FILE)) ?? "").split("\n").map(jsonIn).filter(isEntry);
}

/** When each round passed, oldest first. */
export function passTimesOf(id: string): string[] {
  const times = new Map<string, string>();
  for (const { at, attempt, event, pass } of logOf(id)) {
    if (pass === "withdrawn") times.delete(attempt);
    else if (event === "accepted" && !pass && !times.has(attempt)) times.set(attempt, at);
  }
  return [...times.values()];
}

/** Every line of both. A line starts with its time, so sorting puts them in order. */
export function mergedLog(ours: string, theirs: string): string {
  return [...new Set(`\n${ours}\n${theirs}`.split("\n"))].sort().join("\n");
}
