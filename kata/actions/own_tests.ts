/** Runs the learner's own tests while the judge works. */
import type { Problem } from "@shared/authoring/contract.ts";
import type { Report } from "../judge/report.ts";
import type { Language, TestRun } from "../languages/language.ts";
import { attemptFiles, libraryFiles } from "../practice/own_files.ts";

export interface OwnTests {
  /** Undefined if there are none, or they were stopped. */
  result: Promise<TestRun | undefined>;
  /** The result. Tests that are still running are stopped if the judge has found a runaway. */
  after(report: Report): Promise<TestRun | undefined>;
}

export function startOwnTests(
  problem: Problem,
  language: Language | undefined,
  signal?: AbortSignal,
): OwnTests | undefined {
  if (!language?.tests) return undefined;
  const runaway = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, runaway.signal] : [runaway.signal]);
  const result = language.tests.run(problem, [...attemptFiles(problem.id), ...libraryFiles()], stop)
    .then((run) => stop.aborted ? undefined : run);
  result.catch(() => {}); // A missing toolchain is the judge's to report.
  return {
    result,
    after({ verdict }): Promise<TestRun | undefined> {
      if (verdict.endsWith("-limit")) runaway.abort();
      return result;
    },
  };
}
