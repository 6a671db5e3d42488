/** Promises about the calls of a class. They go into its `where` and `repair`. */
import type { MethodCall } from "../schema/define_class.ts";

/** The arguments of each call of a method that takes numbers. They are the input's own arrays. */
export function callsOf(calls: MethodCall[], method: string): number[][] {
  return calls.filter(([name]) => name === method).map(([, args]) => args as number[]);
}

/** What the methods of a container do. */
export interface Container {
  /** Each call puts one item in. */
  adding: string[];
  /** Each call takes one item out, if there is one. */
  removing: string[];
  /** These are only called while there is an item. */
  needing: string[];
}

/**
 * The calls, without those that would find the container empty. The promise holds if none is left
 * out, and the result repairs an input that breaks it.
 */
export function whileFilled(
  calls: MethodCall[],
  { adding, removing, needing }: Container,
): MethodCall[] {
  let items = 0;
  return calls.filter(([name]) => {
    if (items === 0 && needing.includes(name)) return false;
    items = Math.max(0, items + (adding.includes(name) ? 1 : removing.includes(name) ? -1 : 0));
    return true;
  });
}
