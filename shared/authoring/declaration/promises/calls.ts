/** Promises about the calls of a class. They go into its `where` and `repair`. */
import { Random } from "../../random.ts";
import type { MethodCall } from "../define_class.ts";
import { sumOf } from "./lists.ts";
import { among, valuesIn } from "./values.ts";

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

function changed(calls: MethodCall[], at: Positions, to: (old: unknown) => unknown): MethodCall[] {
  return calls.map(([name, args]) => [name, args.map((old, i) => i === at[name] ? to(old) : old)]);
}

/** The calls, with these arguments put in rising order. With a `step` of 1, no two are equal. */
export function risingCalls(calls: MethodCall[], at: Positions, step: 0 | 1): MethodCall[] {
  const values = calls.flatMap(([name, args]) => name in at ? args[at[name]] as number : [])
    .sort((a, b) => a - b);
  for (let i = 1; i < values.length; i++) values[i] = Math.max(values[i], values[i - 1] + step);
  let next = 0;
  return changed(calls, at, () => values[next++]);
}

/** The calls, without those that give one of these arguments a value that it has had. */
export function distinctCalls(
  calls: MethodCall[],
  at: Positions,
  initial: unknown[] = [],
): MethodCall[] {
  const seen = new Set(initial);
  return calls.filter(([name, args]) => !(name in at) || seen.size < seen.add(args[at[name]]).size);
}

/** The calls, where these arguments have only values of `pool`. */
export function callsAmong(calls: MethodCall[], at: Positions, pool: unknown): MethodCall[] {
  const random = new Random("among");
  return changed(calls, at, (old) => among(old, pool, random));
}

/** The calls, without those that take these arguments' total past `most`. A letter counts as 1. */
export function withinTotal(calls: MethodCall[], at: Positions, most: number): MethodCall[] {
  let total = 0;
  return calls.filter(([name, args]) => {
    const value = name in at ? args[at[name]] : 0;
    const amount = typeof value === "string" ? value.length : sumOf(valuesIn(value) as number[]);
    if (total + amount > most) return false;
    total += amount;
    return true;
  });
}

/** What the methods of a container do with keys. A key is one argument, or several. */
export interface Keyed extends Record<"adding" | "removing" | "needing", Record<string, number[]>> {
  /** The keys that the constructor puts in. */
  initial?: unknown[];
  /** These remove a key of their own choice, after which none is known to be there. */
  choosing?: string[];
  /** Whether a key is added only while it is not there. */
  isFresh?: boolean;
}

/** The calls, where one that needs a missing key gets one that is there, or else is left out. */
export function withKnownKeys(
  calls: MethodCall[],
  { adding, removing, needing, initial = [], choosing = [], isFresh = false }: Keyed,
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
    if (isFresh && name in adding && present.has(key)) return [];
    if (choosing.includes(name) && !isFresh) present.clear();
    if (name in removing) present.delete(key);
    else if (name in adding) present.add(keys[keys.length] = key);
    return [[name, args]];
  });
}
