/** A stand-in for the part of `@std/assert` that we use. Where it differs, it is stricter. */
import { AssertionError, deepStrictEqual } from "node:assert";

type Class<E> = abstract new (...args: never[]) => E;

export function assert(
  condition: unknown,
  message: string = "Expected a truthy value",
): asserts condition {
  if (!condition) throw new AssertionError({ message });
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  try {
    deepStrictEqual(actual, expected);
  } catch (difference) {
    assert(false, `${message ?? "Values differ"}\n${(difference as Error).message}`);
  }
}

export function assertInstanceOf<T>(actual: unknown, type: Class<T>): asserts actual is T {
  assert(actual instanceof type, `Expected a ${type.name}, got ${Deno.inspect(actual)}`);
}

export function assertStringIncludes(actual: string, part: string): void {
  assert(actual.includes(part), `Expected "${actual}" to contain "${part}"`);
}

export function assertMatch(actual: string, pattern: RegExp): void {
  assert(pattern.test(actual), `Expected "${actual}" to match ${pattern}`);
}

export function assertThrows<E extends Error>(
  call: () => unknown,
  type: Class<E>,
  part: string = "",
): E {
  try {
    call();
  } catch (error) {
    assertInstanceOf(error, Error);
    assertInstanceOf(error, type);
    assertStringIncludes(error.message, part);
    return error;
  }
  throw new AssertionError({ message: "Expected the function to throw" });
}
