/** Promises about the form of a string. */
import type { Node } from "../node.ts";
import { mendedBy } from "./values.ts";

/** A number as a string or a list of digits. Zero itself is allowed. */
export function noLeadingZero<T extends string | number[]>(digits: Node<T>): Node<T> {
  return mendedBy(digits, "no leading zero", (all) => {
    if (all.length < 2 || String(all[0]) !== "0") return all;
    return (typeof all === "string" ? `1${all.slice(1)}` : all.with(0, 1)) as T;
  });
}

/** Words with one space between any two, and none at the ends. */
export function singleSpaced(text: Node<string>): Node<string> {
  const mend = (words: string): string =>
    words.replace(/^ |(?<= ) | $/g, () => words.match(/\S/)?.[0] ?? "a");
  return mendedBy(text, "words with single spaces between them", mend);
}

/** Its round brackets pair up. Other characters may stand anywhere. */
export function balanced(text: Node<string>): Node<string> {
  return mendedBy(text, "brackets that pair up", (all) => {
    const count = all.replace(/[^()]/g, "").length;
    let left = count - count % 2, depth = 0;
    return all.replace(/[()]/g, (bracket) => {
      if (left === 0) return "";
      const opens = depth < left-- && (depth === 0 || bracket === "(");
      depth += opens ? 1 : -1;
      return opens ? "(" : ")";
    });
  });
}

/** It reads the same backwards. */
export function palindrome(text: Node<string>): Node<string> {
  const mirrored = (all: string): string =>
    [...all].map((_, i) => all[Math.min(i, all.length - 1 - i)]).join("");
  return mendedBy(text, "a palindrome", mirrored);
}

/** A time of day, from "00:00" to "23:59". */
export function clockTime(text: Node<string>): Node<string> {
  return mendedBy(text, "a time as HH:MM", (all) => {
    const digits = all.replace(/\D/g, "0");
    return [Number(digits.slice(0, 2)) % 24, Number(digits.slice(3)) % 60]
      .map((part) => String(part).padStart(2, "0")).join(":");
  });
}

/** It has this letter at an index. The last is -1. */
export function withLetterAt(text: Node<string>, index: 0 | -1, letter: string): Node<string> {
  return index === 0
    ? mendedBy(text, `a string that starts with ${letter}`, (all) => letter + all.slice(1))
    : mendedBy(text, `a string that ends with ${letter}`, (all) => all.slice(0, -1) + letter);
}

/** A regular expression in which each `*` follows something that it can repeat. */
export function regexPattern(text: Node<string>): Node<string> {
  const mend = (all: string): string => all.replace(/^\*/, ".").replaceAll("**", "*.");
  return mendedBy(text, "a pattern in which each * follows a letter or a dot", mend);
}
