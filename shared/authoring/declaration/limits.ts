import type { Input, Problem } from "../contract.ts";

/** Says how an input leaves the statement's limits or promises, or nothing if it keeps them. */
export function breach(problem: Problem, args: Input): string | undefined {
  const broken = problem.brokenPromise?.(args);
  // A limit, where one is passed, says it more plainly.
  for (const { name, min, max, measure } of broken ? problem.limits : []) {
    const found = measure(args).find((value) => value < min || value > max);
    if (found !== undefined) {
      return `${name} is ${found}, where the statement allows ${min} to ${max}`;
    }
  }
  return broken;
}
