import type { Input, Limit, Problem } from "../contract.ts";

/** The least and the greatest value that a limit measures in one input. */
export function span<Args extends Input>(limit: Limit<Args>, args: Args): [number, number] {
  const measured = limit.measure(args);
  if (typeof measured === "number") return [measured, measured];
  let least = Infinity, greatest = -Infinity;
  for (const value of measured) {
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return [least, greatest];
}

/** Says how an input leaves the statement's limits or promises, or nothing if it keeps them. */
export function breach<Args extends Input>(problem: Problem<Args>, args: Args): string | undefined {
  for (const limit of problem.limits) {
    const [least, greatest] = span(limit, args);
    if (least >= limit.min && greatest <= limit.max) continue;
    const found = least < limit.min ? least : greatest;
    return `${limit.name} is ${found}, where the statement allows ${limit.min} to ${limit.max}`;
  }
  return problem.brokenPromise?.(args);
}
