/** `problems/sets.json`: the named lists that people prepare from, by LeetCode number. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { textOf } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";

export interface KataSet {
  title: string;
  credit: string;
  leetcode: number[];
}

/** By the names that `--set` takes. */
export function readSets(): Record<string, KataSet> {
  return JSON.parse(textOf(problemPath("sets.json")) ?? "{}");
}

/** The name of the set that the user means, as by "Blind 75" or "blind-75". */
export function setNamed(typed: string): string {
  const names = Object.keys(readSets()), name = typed.toLowerCase().replace(/[\s_-]/g, "");
  if (names.includes(name)) return name;
  throw new UsageError(`There is no set "${oneLine(typed, 40)}". Choose from: ${names.join(", ")}`);
}
