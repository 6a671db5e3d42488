/** A trace, with the result of a run of the same input that was not traced. */
import { count } from "@shared/authoring/text/text.ts";
import { type Trace, TRACE_LIMITS } from "../languages/trace.ts";

export interface TracedRun {
  /** It has a step or more. */
  trace: Trace;
  title: string;
  fileName: string;
  inputName: string;
  input: string;
  verdict: string;
  answer?: string;
  expected?: string;
  difference?: string;
  error?: { message: string; line?: number };
  prints?: string;
}

/**
 * A throw that nothing catches passes through every caller. The trace ends where it began, on the
 * error's own line, which may be a later one of a long statement.
 */
export function endingAtThrow(trace: Trace, error: TracedRun["error"]): Trace {
  const { steps } = trace, first = steps.findLastIndex(({ event }) => event !== "throw") + 1;
  if (first === steps.length) return trace;
  const { line = steps[first].line, message = steps[first].value } = trace.cut ? {} : error ?? {};
  return { ...trace, steps: [...steps.slice(0, first), { ...steps[first], line, value: message }] };
}

export function cutNotice({ cut, steps }: Trace): string | undefined {
  if (!cut) return undefined;
  const usual = count(TRACE_LIMITS.steps, "step"), kept = count(steps.length, "step");
  const reason = cut === "steps"
    ? "the most that a trace holds"
    : `short of the usual ${usual}, because its values are large or its calls go deep`;
  return `The trace is cut at ${kept}, ${reason}. A smaller input shows more.`;
}
