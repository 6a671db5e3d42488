/** For a learner's own tests, where more than one answer is right. */
import { answerOf, type Entry } from "./call.ts";
import type { Input, Problem } from "./contract.ts";
import { mismatch } from "./declaration/output.ts";

/**
 * Why the judge would refuse a solution's answer to these arguments, or `undefined` if it is right.
 * `right` is any one right answer. Lists and trees are written as arrays.
 */
export function objection(
  problem: Problem,
  solution: Entry,
  args: Input,
  right: unknown,
): string | undefined {
  const isText = problem.output.shape === "text";
  const expected = isText ? String(right) : JSON.stringify(right);
  const actual = answerOf(problem.signature, solution, args);
  const reason = mismatch(problem, args, expected, actual);
  return reason === undefined ? undefined : `Got ${actual}. ${reason || `Expected ${expected}`}`;
}
