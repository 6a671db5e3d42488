/** A trace, with the result of a run of the same input that was not traced. */
import { count } from "@shared/authoring/text/text.ts";
import { type Trace, TRACE_LIMITS } from "../languages/trace.ts";

/** What a solution made of one input. */
export interface Run {
  input?: string;
  actual?: string | null;
  expected?: string | null;
  difference?: string | null;
  error?: { message: string; line?: number | null } | null;
  prints?: string;
}

export interface TracedRun extends Run {
  /** It has a step or more. */
  trace: Trace;
  title: string;
  fileName: string;
  /** The input's. */
  name: string;
  verdict: string;
}

/**
 * A throw that nothing catches passes through every caller. The trace ends where it began, on the
 * error's own line, which may be a later one of a long statement.
 */
export function endingAtThrow(trace: Trace, error: Run["error"]): Trace {
  const { steps } = trace, first = steps.findLastIndex(({ event }) => event !== "throw") + 1;
  if (first === steps.length) return trace;
  const step = steps[first], own = trace.cut ? undefined : error;
  const thrown = { ...step, line: own?.line ?? step.line, value: own?.message ?? step.value };
  return { ...trace, steps: [...steps.slice(0, first), thrown] };
}

export function cutNotice({ cut, steps }: Trace): string | undefined {
  if (!cut) return undefined;
  const usual = count(TRACE_LIMITS.steps, "step"), kept = count(steps.length, "step");
  const reason = cut === "steps"
    ? "the most that a trace holds"
    : `short of the usual ${usual}, because its values are large or its calls go deep`;
  return `The trace is cut at ${kept}, ${reason}. A smaller input shows more.`;
}
