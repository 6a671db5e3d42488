/** Promises about the form of a string. */
import { type Node, only } from "../node.ts";

/** A number as a string or a list of digits. Zero itself is allowed. */
export function noLeadingZero<T extends string | number[]>(digits: Node<T>): Node<T> {
  return only(
    digits,
    "no leading zero",
    (all) => all.length < 2 || String(all[0]) !== "0",
    (all) => (typeof all === "string" ? `1${all.slice(1)}` : [1, ...all.slice(1)]) as T,
  );
}

/** Words with one space between any two, and none at the ends. */
export function singleSpaced(text: Node<string>): Node<string> {
  const stray = /^ |(?<= ) | $/g;
  return only(
    text,
    "words with single spaces between them",
    (words) => words.search(stray) < 0,
    (words) => words.replace(stray, () => words.match(/\S/)?.[0] ?? "a"),
  );
}

/** Its round brackets pair up. Other characters may stand anywhere. */
export function balanced(text: Node<string>): Node<string> {
  function paired(all: string): string {
    const count = all.replace(/[^()]/g, "").length;
    let left = count - count % 2, depth = 0;
    return all.replace(/[()]/g, (bracket) => {
      if (left === 0) return "";
      const opens = depth < left-- && (depth === 0 || bracket === "(");
      depth += opens ? 1 : -1;
      return opens ? "(" : ")";
    });
  }
  return only(text, "brackets that pair up", (all) => paired(all) === all, paired);
}

/** It reads the same backwards. */
export function palindrome(text: Node<string>): Node<string> {
  const mirrored = (all: string): string =>
    [...all].map((_, i) => all[Math.min(i, all.length - 1 - i)]).join("");
  return only(text, "a palindrome", (all) => mirrored(all) === all, mirrored);
}

/** A time of day, from "00:00" to "23:59". */
export function clockTime(text: Node<string>): Node<string> {
  function mend(all: string): string {
    const digits = all.replace(/\D/g, "0");
    return [Number(digits.slice(0, 2)) % 24, Number(digits.slice(3)) % 60]
      .map((part) => String(part).padStart(2, "0")).join(":");
  }
  return only(text, "a time as HH:MM", (all) => mend(all) === all, mend);
}

/** It has this letter at an index. The last is -1. */
export function withLetterAt(text: Node<string>, index: 0 | -1, letter: string): Node<string> {
  return only(
    text,
    `a string that ${index === 0 ? "starts" : "ends"} with ${letter}`,
    (all) => all.at(index) === letter,
    (all) => index === 0 ? letter + all.slice(1) : all.slice(0, -1) + letter,
  );
}

/** A regular expression in which each `*` follows something that it can repeat. */
export function regexPattern(text: Node<string>): Node<string> {
  return only(
    text,
    "a pattern in which each * follows a letter or a dot",
    (all) => !/^\*|\*\*/.test(all),
    (all) => all.replace(/^\*/, ".").replaceAll("**", "*."),
  );
}
