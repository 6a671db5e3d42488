/** A problem that has been read, and is not yet on disk. */
import type { StoredCase } from "@shared/authoring/contract.ts";
import { wordsOf } from "./names.ts";

export interface Draft {
  id: string;
  title: string;
  entry: string;
  /** The statement, as plain text. */
  text: string;
  /** Of `problem.ts`. */
  source: string;
  cases: StoredCase[];
  /** What the statement says and the declaration does not. */
  unread: string[];
  isContest?: boolean;
  /** Its number on LeetCode. */
  number?: number;
  /** The last part of its address there. */
  slug?: string;
  /** The source with these results as longs, unless a starter has fixed their type. */
  withLongs?(names: string[]): string;
}

/** A starter or a solution. `file` is where the user has it. */
export interface SourceFile {
  file: string;
  source: string;
}

export const LONGEST_ID = 60;

/** As many of the title's words as fit. It is "" if the title has none in Latin letters. */
export function idFrom(title: string): string {
  return `${wordsOf(title).join("-")}-`.slice(0, LONGEST_ID + 1).replace(/-?[^-]*$/, "");
}

/** Whether an id would keep all the letters of a title. */
export function isSpeltInLatin(title: string): boolean {
  return !/(?!\p{Script=Latin})\p{L}/u.test(title);
}
