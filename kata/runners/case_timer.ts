/** Decides from outside a process when the case that it is running has had its time. */
import { GRACE } from "./outcome.ts";
import { groupMeter, HAS_PROC } from "../system/usage.ts";

const POLL_MS = HAS_PROC ? 50 : 200;
/** On a busy machine the clock runs well ahead of CPU time, so the limit on it is loose. */
const CLOCK_FACTOR = 8;
/** For reading the input and writing the answer, which cannot be told from the call out here. */
const SLACK_MS = 100;

/** `cpuMs` is undefined where it cannot be measured. A process that sleeps is held to the clock. */
export function isOverdue(limitMs: number, clockMs: number, cpuMs: number = clockMs): boolean {
  const allowed = limitMs * GRACE + SLACK_MS, isAsleep = cpuMs < clockMs / 50;
  return clockMs > allowed && (cpuMs > allowed || isAsleep || clockMs > allowed * CLOCK_FACTOR);
}

/** `caseNumber` says which case is running. Returns a function that stops the timer. */
export function timeCases(
  leader: number,
  limitMs: number,
  caseNumber: () => number,
  onOverdue: () => void,
): () => void {
  const measure = groupMeter(leader);
  let current = -1, clockMs = 0, cpuAtStart = 0, polledAt = 0;
  const timer = setInterval(() => {
    const cpu = measure()?.cpuMs, now = performance.now();
    // While this thread was busy, the process may have been waiting for it to read a pipe.
    clockMs += Math.min(now - polledAt, 3 * POLL_MS);
    polledAt = now;
    if (current !== caseNumber()) [current, clockMs, cpuAtStart] = [caseNumber(), 0, cpu ?? 0];
    if (isOverdue(limitMs, clockMs, cpu === undefined ? cpu : cpu - cpuAtStart)) onOverdue();
  }, POLL_MS);
  return () => clearInterval(timer);
}
