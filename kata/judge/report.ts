/** The result of a judge run. Reading one does not load the judge. */
import type { Verdict } from "@shared/authoring/contract.ts";

export interface CaseResult {
  name: string;
  verdict: Verdict;
  ms: number;
  /** Present when the entry stands for many small cases. `ms` is then the slowest. */
  count?: number;
}

/** What `judge --json` prints. Fields may be added, and none may change. */
export interface Report {
  problem: string;
  verdict: Verdict;
  cases: CaseResult[];
  counterexample: { input: string; expected: string; actual: string } | null;
  /** One line about a counterexample that is too large to read. */
  outline: string | null;
  /** For a time limit: how the time grows with the input, where that is clear. */
  growth: string | null;
  /** Where a wrong answer first differs, or what the checker refused. */
  difference: string | null;
  mistake: string | null;
  /** How many cases passed. */
  passed: number;
  /** How many answers were compared with a known one. */
  checked: number;
  /** It was accepted, but no answer was compared beyond the stored and saved cases. */
  examplesOnly: boolean;
  /** The input may break a promise that the importer did not read, or the answer may be another right one. */
  doubtful: boolean;
  /** The case that failed first, where the counterexample is a smaller one. */
  shrunkFrom: { name: string; bytes: number } | null;
  /** How many inputs the file behind `--against` had no answer for. */
  skipped: number;
  error: { message: string; line: number | null } | null;
  /** What the solution printed on the counterexample. */
  prints: string;
  timeLimitMs: number;
  clock: "cpu" | "wall";
  notes: string[];
}

/** The total time of the full-size cases, for comparing solutions. */
export function fullSizeMs({ cases }: Pick<Report, "cases">): number {
  return cases.filter(({ name }) => name.startsWith("full-")).reduce((sum, { ms }) => sum + ms, 0);
}
