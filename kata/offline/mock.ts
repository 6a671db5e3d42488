/** A stand-in for the part of `@std/testing/mock` that we use. */
import { mock } from "node:test";
import { assert, assertEquals } from "./assert.ts";

const counters = new WeakMap<object, () => number>();

export function spy<Args extends unknown[], Result>(
  original: (...args: Args) => Result,
): (...args: Args) => Result {
  const watched = mock.fn(original);
  counters.set(watched, () => watched.mock.callCount());
  return watched;
}

export function assertSpyCalls(watched: object, calls: number): void {
  const counter = counters.get(watched);
  assert(counter, "Not a spy");
  assertEquals(counter(), calls, "The number of calls differs");
}
