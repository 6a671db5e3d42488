/** All that the judge, the practice folder and the verbs know of a language. */
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import type { Executable } from "../runners/executable.ts";
import type { Runner } from "../runners/runner.ts";
import type { StopReason } from "../system/subprocess.ts";
import type { Trace } from "./trace.ts";

/** What is known of a language without loading its code. */
export interface LanguageInfo {
  /** As `--lang` takes it. It is also the name of its folder. */
  id: string;
  name: string;
  /** Of the files that it can judge. The first is the usual one. */
  endings: string[];
  /** The name of an attempt's file. */
  solutionFile: string;
  /** The name of the learner's own test file, where the language has `tests`. */
  testFile?: string;
  /** The name of the test file that we supply, where `tests` lays one. */
  suppliedTestFile?: string;
}

export interface TestFailure {
  /** The test's name, or the file's if it did not load. */
  name: string;
  file: string | null;
  line: number | null;
  message: string;
  /** What was printed while it ran. */
  prints: string;
}

export interface TestRun {
  passed: number;
  failures: TestFailure[];
  prints: string;
  /** Set if a test that asked to be the only one left others out. */
  partial?: boolean;
}

/** A problem and its folder, which a test file may have to import from. */
export interface LocatedProblem {
  problem: Problem;
  folder: string;
}

/** In place of a test's name, for an error that stops every file. */
export const LOADING = "loading the tests";
/** For a graded test that borrows what the learner did not write. */
export const OUT_OF_REACH = "It uses a stored case or a supplied solution, and those earn nothing.";

/** What to say of a test that was running when its process was stopped. */
export function stopMessage(reason: StopReason, limitMs: number, memoryMb: number): string {
  return {
    time: `It had not ended after ${Math.round(limitMs / 1000)} s. Is there an endless loop?`,
    memory: `It used more than ${memoryMb} MB, and was stopped.`,
    output: "It printed without end, and was stopped.",
    cancelled: "It was cancelled.",
  }[reason];
}

export interface TestOptions {
  /** In place of the language's own limit. */
  limitMs?: number;
  signal?: AbortSignal;
  /**
   * For grading: a TypeScript module that takes the solution's place. It exports the entry, and the
   * decoder of a pair, and what it prints is among the tests' prints. Stored cases are out of reach.
   */
  standIn?: string;
  failFast?: boolean;
}

/** The learner's own tests. */
export interface TestSupport {
  /** A new test file, with the first of these cases that is short enough as its example. */
  firstFile(located: LocatedProblem, cases: StoredCase[]): string;
  /** What to add to a test file that now reads `existing`. Undefined if the case is too long. */
  testText(located: LocatedProblem, stored: StoredCase, existing: string): string | undefined;
  isTestFile(path: string): boolean;
  /** Runs the test files among `files`, of which there must be one. */
  run(problem: Problem, files: string[], options: TestOptions): Promise<TestRun>;
  /** The shell command that runs the tests in a folder. */
  command(folder: string): string;
  /** Writes the tests that we supply beside an attempt, and never over the learner's changes. */
  layOutSupplied?(located: LocatedProblem): void;
}

/** Compiles a file, or finds its build in the cache. Throws `LoadFailure`. */
export type Builder = (signal?: AbortSignal) => Promise<Executable>;

export type RunnerOf = (build: Builder) => Runner;

/** Whole programs, which read standard input. */
export interface ProgramSupport {
  /** Whether a file is a whole program. For a contest problem, that is what one expects. */
  isProgram(source: string, isContest: boolean): boolean;
  /** It, or the builder, throws `UsageError` if a tool is missing. */
  builder(file: string, memoryMb: number): Builder;
  /** For a language that makes its checks in further builds. `runnerOf` gives a runner for each. */
  checked?(file: string, memoryMb: number, runnerOf: RunnerOf): Runner;
  /** A generator to start from. It prints a count, and then that many numbers. */
  generator: string;
}

export type ExportFormat = "leetcode" | "node";

export interface Module {
  text: string;
  /** Whether it is the learner's own file, with only its layout changed. */
  isAsWritten: boolean;
  /** The checks that it passes only because its first lines switch them off. */
  waived: string[];
}

/** Taking a solution elsewhere. */
export interface Sharing {
  /** One file to paste into a judge, and what may go wrong there. */
  exportAs(
    format: ExportFormat,
    located: LocatedProblem,
    file: string,
  ): Promise<{ script: string; warnings: string[] }>;
  /** A solution and its helpers as one formatted file. */
  moduleOf(
    problem: Problem,
    file: string,
  ): Promise<Module | { complaint: string }>;
  /** What a submission must pass besides the judge, in order. Each returns its complaint, or "". */
  checks: Record<string, (file: string) => string | Promise<string>>;
}

/** The export `language` of `<id>/language.ts`. */
export interface LanguageCode {
  /** The source of a new attempt. It must fail. */
  starter(problem: Problem): string;
  /** How many times the problem's own time limit it gets. */
  timeFactor: number;
  /**
   * Compiles or loads the file once, at the first run. Throws `UsageError` if a tool is missing.
   * `isCheap` leaves out the checks that need a second build.
   */
  runner(
    problem: Problem,
    file: string,
    limitMs: number,
    isCheap?: boolean,
  ): Runner | Promise<Runner>;
  programs(): Promise<ProgramSupport>;
  /** Starts whatever a runner will need, before the problem is known. */
  warmUp?(): void;
  tests?: TestSupport;
  sharing?(): Promise<Sharing>;
  /** What a type checker says of a file, where the judge does not ask one. Empty if all is well. */
  typeErrors?(file: string, signal?: AbortSignal): Promise<string>;
  /** Runs one input step by step. The trace has no steps if the process died. Throws `LoadFailure`. */
  trace?(problem: Problem, file: string, args: Input): Promise<Trace>;
  /** Runs one input under a debugger, and returns the answer if there was one. */
  debug?(problem: Problem, file: string, args: Input, port?: number): Promise<string | undefined>;
}

export interface Language extends LanguageInfo, LanguageCode {
  /** The time that one case gets, unless the learner sets another. */
  timeLimitMs(problem: Problem): number;
}
