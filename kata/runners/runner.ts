/** What the judge needs from something that runs a solution. */
import type { Step } from "@shared/authoring/call.ts";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import type { Fault, Outcome } from "./outcome.ts";
import type { Block } from "./protocol.ts";

export type { Block, Fault, Outcome };

export const TIME_LIMIT_MS = 2000;

export function moduleLimitOf(problem: Problem): number {
  return problem.moduleLimitMs ?? problem.timeLimitMs ?? TIME_LIMIT_MS;
}

export interface RunOptions {
  /** Keep the prints. For a single input. */
  capture?: boolean;
  /** In place of the runner's own limit. */
  limitMs?: number;
  /** Run the copy that `loadCounting` loaded, and give each outcome its `counts`. */
  counted?: true;
  /** The time is what matters, so a slower build that makes extra checks must not be used. */
  timed?: true;
  /** Untimed calls on the same arguments, which come first. The answer then means nothing. */
  warmUps?: number;
  /** For an encode-decode pair: which of the two to call. */
  step?: Step;
  /** Called once the solution has the inputs, if work on this thread can then do it no harm. */
  onSent?(): void;
}

export interface Runner extends AsyncDisposable {
  /** Whether a case is timed by the CPU time that it uses, or by the clock. */
  readonly clock: "cpu" | "wall";
  /** Whether one process takes many inputs. If not, each input costs a start, and gets tried less. */
  readonly canBatch: boolean;
  readonly limitMs: number;
  /** The files that the solution is made of, as far as they are known. */
  readonly files: string[];
  /** Outcomes for the first inputs: at least one, but perhaps not all. Throws `LoadFailure`. */
  run(inputs: Input[], options?: RunOptions): Promise<Outcome[]>;
  /** Gets a new process ready, if there is any point. */
  prepare(): void;
  /** Makes the next run start in a process that has run nothing. */
  restart(): Promise<void>;
  /**
   * Loads a second copy of the solution, which counts how often it enters each block, and stops an
   * input after `stepCap` entries. Returns the blocks, or undefined if there can be no such copy.
   */
  loadCounting?(stepCap: number): Promise<Block[] | undefined>;
  /** The same for a copy whose counts are the time spent in each statement. */
  loadProfiling?(): Promise<Block[] | undefined>;
}

/** The solution failed before it was given any input. */
export class LoadFailure extends Error {
  constructor(readonly fault: Fault, readonly prints: string) {
    super(fault.message);
  }
}
