import type { Input, Problem } from "../contract.ts";

/** Says how an input leaves the statement's limits or promises, or nothing if it keeps them. */
export function breach(problem: Problem, args: Input): string | undefined {
  for (const { name, min, max, measure } of problem.limits) {
    const found = measure(args).find((value) => value < min || value > max);
    if (found !== undefined) {
      return `${name} is ${found}, where the statement allows ${min} to ${max}`;
    }
  }
  return problem.brokenPromise?.(args);
}
