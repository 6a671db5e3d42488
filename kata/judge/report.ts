/** The result of a judge run. Reading one does not load the judge. */
import type { Verdict } from "@shared/authoring/contract.ts";

export interface CaseResult {
  name: string;
  verdict: Verdict;
  ms: number;
  /** Present when the entry stands for many small cases. `ms` is then the slowest. */
  count?: number;
}

/** The evidence for `too-slow`. */
export interface Curve {
  /** The solution's growth in words, such as "about n²". */
  own: string;
  /** What the kata declares, or the second solution's growth. */
  accepted: string;
  /** The shape of input that shows it, and what its size `n` counts. */
  shape: string;
  unit: string;
  /** Where the work goes, in the solution's own file. */
  line: number | null;
  /** `expectedMs` is the time that the accepted growth would take. */
  points: { n: number; ms: number; expectedMs: number }[];
}

/** What `judge --json` prints. Fields may be added, and none may change. */
export interface Report {
  problem: string;
  verdict: Verdict;
  cases: CaseResult[];
  counterexample: { input: string; expected: string; actual: string } | null;
  /** One line about a counterexample that is too large to read. */
  outline: string | null;
  /** For `too-slow`: both growths in a sentence, and the timings. */
  growth: string | null;
  curve: Curve | null;
  /** For a pass: a better time than the kata asks for. */
  followUp: string | null;
  /** Where a wrong answer first differs, or what the checker refused. */
  difference: string | null;
  mistake: string | null;
  /** How many cases passed. */
  passed: number;
  /** How many answers were compared with a known one. */
  checked: number;
  /** It was accepted, but hardly any answer was compared beyond the stored and saved cases. */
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
