/** One run of a solution, step by step, as plain JSON. It is the same in every language. */

/** The id of a structure, or else a plain value as its language writes it. A string is in JSON. */
export type Value = number | string;

/** A value that holds others. The variables of a call are one too: an "object". */
export interface Structure {
  kind: "list" | "tuple" | "set" | "map" | "queue" | "heap" | "grid" | "object";
  /** The name of its class. */
  type: string;
  /** No more than `TraceLimits.items` of them. A grid's go row after row. */
  items: Value[];
  /** For a map, each item's key. For an object, each item's name. */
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
}

export interface TracedCall {
  name: string;
  parameters: string[];
  /** The call that made it. */
  parent: number | null;
}

/** A place where the source indexes a variable: `best[i - 1][j]` has the indices `i - 1` and `j`. */
export interface Subscript {
  line: number;
  /** Such as `best`, or `self.best`. */
  name: string;
  indices: string[];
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

export interface TraceLimits {
  steps: number;
  /** Of JSON, over all the structures in reach at all steps. It bounds the time and the page's size. */
  characters: number;
  /** Kept of one structure, and characters kept of one string. */
  items: number;
  /** In reach at one step. Any more are written as "…". */
  structures: number;
}

export const TRACE_LIMITS: TraceLimits = {
  steps: 5000,
  characters: 16_000_000,
  items: 256,
  structures: 400,
};

/** Recording is far slower than running, and is not what a time limit is about. */
export const TRACE_LIMIT_MS = 20_000;
