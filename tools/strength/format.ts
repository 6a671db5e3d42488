/**
 * The format of the sets that `deno task strength` measures the judge on. A set is a folder, and each
 * file in it exports one `testProblem`, unless its problems are katas.
 */
import type { Input, Problem } from "@shared/authoring/contract.ts";

/**
 * A function, or a class for a class problem. The judge gets its source text, so it may use nothing
 * from outside itself but `ListNode`, `TreeNode` and JavaScript's own globals.
 */
// deno-lint-ignore no-explicit-any
export type Solution = ((...args: any[]) => unknown) | (new (...args: any[]) => unknown);

export interface WrongSolution {
  solution: Solution;
  /** The arguments of a valid input on which it answers wrongly, throws or breaks a limit. */
  witness(): Input;
}

export interface TestProblem {
  problem: Problem;
  /** As a statement would give them. Every solution must pass these. */
  examples: Input[];
  /** The first supplies the answers. The judge must accept the others. */
  right: Solution[];
  /** By a few words that name the fault. */
  wrong: Record<string, WrongSolution>;
}

/** What a file of `held_out_katas` exports as `wrong`: by a kata's id, and then by the fault. */
export type WrongForKatas = Record<string, Record<string, WrongSolution>>;
