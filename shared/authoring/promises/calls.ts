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
  /** How many items the constructor puts in. */
  initial?: number;
}

/**
 * The calls, without those that would find the container empty. The promise holds if none is left
 * out, and the result repairs an input that breaks it.
 */
export function whileFilled(
  calls: MethodCall[],
  { adding, removing, needing, initial = 0 }: Container,
): MethodCall[] {
  let items = initial;
  return calls.filter(([name]) => {
    if (items === 0 && needing.includes(name)) return false;
    items = Math.max(0, items + (adding.includes(name) ? 1 : removing.includes(name) ? -1 : 0));
    return true;
  });
}

/** For each of some methods, the position of one argument. */
export type Positions = Record<string, number>;

/** The calls, with these arguments put in rising order. With a `step` of 1, no two are equal. */
export function risingCalls(calls: MethodCall[], at: Positions, step: 0 | 1): MethodCall[] {
  const values = calls.flatMap(([name, args]) => name in at ? args[at[name]] as number : [])
    .sort((a, b) => a - b);
  for (let i = 1; i < values.length; i++) values[i] = Math.max(values[i], values[i - 1] + step);
  let next = 0;
  return calls.map((
    [name, args],
  ) => [name, name in at ? args.with(at[name], values[next++]) : args]);
}

/** The calls, without those that give one of these arguments a value that it has had. */
export function distinctCalls(calls: MethodCall[], at: Positions): MethodCall[] {
  const seen = new Set<unknown>();
  return calls.filter(([name, args]) => !(name in at) || seen.size < seen.add(args[at[name]]).size);
}

/** What the methods of a container do with keys. A key is one argument, or several. */
export interface Keyed extends Record<"adding" | "removing" | "needing", Record<string, number[]>> {
  /** The keys that the constructor puts in. */
  initial?: unknown[];
}

/** The calls, where one that needs a missing key gets one that is there, or else is left out. */
export function withKnownKeys(
  calls: MethodCall[],
  { adding, removing, needing, initial = [] }: Keyed,
): MethodCall[] {
  const keys = initial.map((key) => JSON.stringify([key])), present = new Set(keys);
  return calls.flatMap(([name, given], i): MethodCall[] => {
    const args = [...given], at = needing[name] ?? adding[name] ?? removing[name] ?? [];
    let key = JSON.stringify(at.map((position) => args[position]));
    if (name in needing && !present.has(key)) {
      key = [keys[i * i % keys.length], keys.at(-1)!].find((one) => present.has(one)) ?? "";
      if (key === "") return [];
      at.forEach((position, j) => args[position] = JSON.parse(key)[j]);
    }
    if (name in removing) present.delete(key);
    else if (name in adding) present.add(keys[keys.length] = key);
    return [[name, args]];
  });
}
