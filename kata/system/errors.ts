/** Bad usage or bad input: shown without a stack, with exit code 2. */
export class UsageError extends Error {}

/** The attempt is still the starter, so there is nothing to judge. */
export class Untouched extends UsageError {}

/** A run that was stopped from outside, by a newer save or by Ctrl-C. */
export class Cancelled extends Error {}

/** What to show of an error. Only a fault of the tool itself keeps its stack. */
export function explained(error: unknown): unknown {
  // One with a system code is about the user's files, such as a full or read-only disk.
  const expected = error instanceof UsageError || /\(os error \d+\)/.test(String(error));
  return expected ? (error as Error).message : error;
}
