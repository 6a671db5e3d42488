/** A stand-in for the part of `@std/testing/types` that we use. */

/** TypeScript relates these two generic functions only when `A` and `B` are identical. */
export type IsExact<A, B> = (<T>() => T extends A ? 1 : 0) extends (<T>() => T extends B ? 1 : 0)
  ? true
  : false;

/** The check is the compiler's: `true` does not fit a `T` that came out `false`. */
export function assertType<T extends boolean>(_holds: T): void {}
