/** One run of a solution, step by step, as plain JSON. It is the same in every language. */

/** The id of a structure, or else a plain value as its language writes it. A string is in JSON. */
export type Value = number | string;

/** The first and the last line of a function or a loop. */
export type Lines = [first: number, last: number];

/** A value that holds others, or the variables of a "call". */
export interface Structure {
  kind: "list" | "tuple" | "set" | "map" | "queue" | "heap" | "grid" | "object" | "call";
  /** The name of its class. */
  type: string;
  /** No more than `TraceLimits.items` of them. A grid's go row after row. */
  items: Value[];
  /** For a map, each item's key. For an object or a call, each item's name. */
  keys?: Value[];
  /** How many items it really has. */
  size: number;
  /** For a grid. */
  cols?: number;
}

export interface Step {
  /** A "line" step comes just before its line runs. */
  event: "call" | "line" | "return" | "throw";
  line: number;
  /** The id of the running call, which is also the id of its variables. */
  call: number;
  /** The structures that are new or different since the step before, by id. */
  changes: Record<number, Structure>;
  /** What was returned, or the message of what was thrown. */
  value?: Value;
  /** What its line went on to index. No more than `TraceLimits.items` of them. */
  accesses?: Access[];
}

export interface TracedCall {
  name: string;
  parameters: string[];
  /** The call that made it. */
  parent: number | null;
  lines: Lines;
  /** It was answered by `functools.cache`, so it has no steps but its start and its return. */
  cached?: boolean;
}

/** A place where the source indexes a variable: `best[i - 1][j]` has the indices `i - 1` and `j`. */
export interface Subscript {
  /** Such as `best`, or `self.best`. */
  name: string;
  indices: string[];
  /** A loop over `enumerate(best)` is "pointed": its index names a place, and reads none. */
  use: "read" | "written" | "pointed";
  /** Whether a negative index counts from the end. */
  wraps: boolean;
  /** The variables of the `for` loops around it, each with its loop. */
  loops: Record<string, Lines>;
}

/** One evaluation of a subscript. */
export interface Access {
  /** An index in `Trace.subscripts`. */
  subscript: number;
  target: Value;
  /** The values of the indices, up to the one that threw. */
  at: Value[];
}

/** What a tracer notes while the solution runs. */
export interface Recording {
  steps: Step[];
  calls: Record<number, TracedCall>;
  /** The limit at which the run was stopped, if it was. */
  cut?: "steps" | "characters";
}

export interface Trace extends Recording {
  source: string;
  subscripts: Subscript[];
  /** Missing if the run threw, or was cut. */
  answer?: string;
}

export const TRACE_LIMITS = {
  steps: 5000,
  /** Of JSON, over all the structures in reach at all steps. It bounds the time and the page's size. */
  characters: 16_000_000,
  /** Kept of one structure, and characters kept of one string. */
  items: 256,
  /** In reach at one step. Any more are written as "…". */
  structures: 400,
};

export type TraceLimits = typeof TRACE_LIMITS;

/** Recording is far slower than running, and is not what a time limit is about. */
export const TRACE_LIMIT_MS = 20_000;
