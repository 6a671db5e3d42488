/** Bad usage or bad input: shown without a stack, with exit code 2. */
export class UsageError extends Error {}

/** A run that was stopped from outside, by a newer save or by Ctrl-C. */
export class Cancelled extends Error {
  override name = "Cancelled";
}
