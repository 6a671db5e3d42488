/** A second solution in Java or C++ wraps around where an answer is too large, and gives no sign. */
import type { Input } from "@shared/authoring/contract.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
/** A wrapped answer is all but random, so it is hardly ever smaller than this. */
const LARGE = 2 ** 16;

/**
 * Whether an overflow in such a solution may be why its answer is not `actual`. Where a statement
 * promises that the answer fits, many generated inputs break that promise, and a right solution may
 * give anything on them. There only a small answer is trusted. A stored case always is.
 */
export function mayHaveOverflowed(
  { problem, cases }: Pick<LoadedProblem, "problem" | "cases">,
  { args, expected }: { args: Input; expected: string },
  actual: string,
): boolean {
  if (expected.replace(NUMBER, "0") !== actual.replace(NUMBER, "0")) return false;
  const [wanted, given] = [expected, actual].map((text) => text.match(NUMBER)?.map(Number) ?? []);
  const isPromised = problem.output?.isPromised !== undefined;
  const isExplained = (wrapped: number, i: number): boolean =>
    wrapped === given[i] ||
    (Number.isSafeInteger(given[i]) && (given[i] | 0) === wrapped) ||
    (isPromised && (Math.abs(wrapped) >= LARGE || Math.abs(given[i]) >= 2 ** 53));
  if (wanted.length === 0 || !wanted.every(isExplained)) return false;
  const text = problem.format(args);
  return !cases().some(({ input }) => input === text);
}
