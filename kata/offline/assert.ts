/** A stand-in for `@std/assert`. Where it differs, it is stricter. */
import { deepStrictEqual } from "node:assert";
import { equal } from "./equal.ts";

export { equal };

type Class<E> = abstract new (...args: never[]) => E;
type Falsy = false | 0 | 0n | "" | null | undefined;
type Fields = Record<PropertyKey, unknown>;

export class AssertionError extends Error {
  override name = "AssertionError";
}

const show = (value: unknown): string =>
  typeof value === "string" ? `"${value}"` : Deno.inspect(value, { depth: 8 });

/** `expectation` is put into words only on a failure, since the values may be large. */
function check(holds: unknown, message: string | undefined, expectation: () => string): void {
  if (!holds) fail(`${message ? `${message}\n` : ""}Expected ${expectation()}`);
}

export function fail(message: string = "Failed assertion"): never {
  throw new AssertionError(message);
}

export function unreachable(message: string = "Unreachable"): never {
  fail(message);
}

export function unimplemented(message: string = "Unimplemented"): never {
  fail(message);
}

export function assert(
  condition: unknown,
  message: string = "Expected a truthy value",
): asserts condition {
  if (!condition) fail(message);
}

export function assertFalse(condition: unknown, message?: string): asserts condition is Falsy {
  check(!condition, message, () => `a falsy value, got ${show(condition)}`);
}

export function assertExists<T>(actual: T, message?: string): asserts actual is NonNullable<T> {
  check(actual !== null && actual !== undefined, message, () => `a value, got ${actual}`);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  if (equal(actual, expected)) return;
  let difference = `Expected ${show(expected)}, got ${show(actual)}`;
  try {
    deepStrictEqual(actual, expected); // For its diff.
  } catch (error) {
    difference = (error as Error).message;
  }
  fail(`${message ?? "Values differ"}\n${difference}`);
}

/** An assertion that a value stands in some relation to another. */
function relation<A, B = A>(
  words: string,
  holds: (actual: A, other: B) => boolean,
): Relation<A, B> {
  return (actual, other, message) =>
    check(holds(actual, other), message, () => `${show(actual)} ${words} ${show(other)}`);
}

type Relation<A, B = A> = (actual: A, other: B, message?: string) => void;
type OfOneType = <T>(actual: T, other: T, message?: string) => void;
type Identity = <T>(actual: unknown, expected: T, message?: string) => asserts actual is T;
type Membership = <T>(actual: unknown, type: Class<T>, message?: string) => asserts actual is T;
type Items<T> = ArrayLike<T> & object;
type Inclusion = <T>(actual: Items<T>, items: Items<T>, message?: string) => void;

export const assertNotEquals: OfOneType = relation("to differ from", (a, b) => !equal(a, b));
export const assertStrictEquals: Identity = relation("to be the very same as", Object.is);
export const assertNotStrictEquals: OfOneType = relation("not to be", (a, b) => !Object.is(a, b));
export const assertGreater: OfOneType = relation(">", (a, b) => a > b);
export const assertGreaterOrEqual: OfOneType = relation(">=", (a, b) => a >= b);
export const assertLess: OfOneType = relation("<", (a, b) => a < b);
export const assertLessOrEqual: OfOneType = relation("<=", (a, b) => a <= b);

export const assertInstanceOf: Membership = relation("to be a", (a, b) => a instanceof b);
export const assertNotInstanceOf: Relation<unknown, Class<unknown>> = relation(
  "to be no",
  (a, b) => !(a instanceof b),
);
export const assertMatch = relation<string, RegExp>("to match", (a, b) => b.test(a));
export const assertNotMatch = relation<string, RegExp>("not to match", (a, b) => !b.test(a));
export const assertStringIncludes = relation<string>("to contain", (a, b) => a.includes(b));

export const assertArrayIncludes: Inclusion = relation("to include", (actual, items) => {
  const present = Array.from({ length: actual.length }, (_, i) => actual[i]);
  return Array.from(items).every((item) => present.some((own) => equal(own, item)));
});

/** Nested plain objects may have more fields too. Anything else must be equal. */
function hasFields(whole: object, part: Fields): boolean {
  return typeof whole === "object" && whole !== null && Reflect.ownKeys(part).every((key) => {
    const found = (whole as Fields)[key], wanted = part[key];
    const bothPlain = [found, wanted].every((value) => value?.constructor === Object);
    return Object.hasOwn(whole, key) &&
      (bothPlain ? hasFields(found as object, wanted as Fields) : equal(found, wanted));
  });
}

export const assertObjectMatch = relation("to match", hasFields);

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance: number = isFinite(expected) ? Math.abs(expected * 1e-7) : 1e-7,
  message?: string,
): void {
  const close = Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance;
  check(close, message, () => `${actual} to be within ${tolerance} of ${expected}`);
}

export function assertIsError<E extends Error = Error>(
  error: unknown,
  type?: Class<E>,
  part: string | RegExp = "",
  message?: string,
): asserts error is E {
  assertInstanceOf(error, Error, message);
  if (typeof part === "string") assertStringIncludes(error.message, part, message);
  else assertMatch(error.message, part, message);
  if (type) assertInstanceOf(error, type, message);
}

/** What may follow the function in `assertThrows` and `assertRejects`. */
type Wanted<E> = [message?: string] | [
  type: Class<E> & Class<Error>,
  part?: string,
  message?: string,
];

function matched<E>(error: unknown, [type, part, message]: Wanted<E>): E {
  if (typeof type === "function") assertIsError(error, type, part, message);
  return error as E;
}

function noError(verb: string, [first, , last]: Wanted<unknown>): never {
  const message = typeof first === "string" ? first : last;
  fail(`${message ? `${message}\n` : ""}Expected the function to ${verb}`);
}

export function assertThrows<E>(call: () => unknown, ...wanted: Wanted<E>): NoInfer<E> {
  try {
    call();
  } catch (error) {
    return matched(error, wanted);
  }
  noError("throw", wanted);
}

export async function assertRejects<E>(
  call: () => PromiseLike<unknown>,
  ...wanted: Wanted<E>
): Promise<NoInfer<E>> {
  // A function that throws at once has not rejected, so that error goes through.
  return await Promise.resolve(call())
    .then(() => noError("reject", wanted), (error) => matched(error, wanted));
}
