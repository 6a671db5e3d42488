/** What can come of running one input, and the limits that hold in every language. */

export const MEMORY_LIMIT_MB = 256;
export const OUTPUT_LIMIT_BYTES = 16 * 2 ** 20;
export const OUTPUT_LIMIT_LINES = 2_000_000;
/** How much of a run's prints is kept to show. */
export const PRINTS_KEPT = 4000;
/** A case is stopped only at this multiple of the limit. Between the two, it is run again. */
export const GRACE = 1.25;

export type FaultVerdict =
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "runtime-error"
  | "compile-error";

export interface Fault {
  verdict: FaultVerdict;
  message: string;
  /** In the solution's own file. */
  line?: number;
}

export const FLOOD: Fault = { verdict: "output-limit", message: "Printed too much" };
export const OVERSIZED: Fault = { verdict: "output-limit", message: "The answer is over 16 MiB" };

export function overMemory(limitMb: number): Fault {
  return { verdict: "memory-limit", message: `Used more than ${limitMb} MB` };
}

export function timedOut(limitMs: number): Fault {
  return { verdict: "time-limit", message: `No answer within ${limitMs} ms` };
}

/** What came of one input: an answer, or a fault. */
export interface Outcome {
  ms: number;
  answer?: string;
  fault?: Fault;
  prints?: string;
  /** From a run of the instrumented copy. */
  counts?: number[];
}
