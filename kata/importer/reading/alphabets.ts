/** Reads a set in words: "lowercase English letters and spaces", "either 0, 1, or 2". */
import { LOWERCASE } from "@shared/authoring/schema.ts";

const UPPERCASE = LOWERCASE.toUpperCase(), DIGITS = "0123456789";

function span(from: string, to: string): string {
  const first = from.charCodeAt(0), length = Math.max(0, to.charCodeAt(0) - first + 1);
  return String.fromCharCode(...Array.from({ length }, (_, i) => first + i));
}

const QUOTED = /(?<!\d)'(\\?.|[^']*)'(?:s\b)?|"([^"]*)"(?:s\b)?/g;
const SPAN =
  /(?:(?:from|between|in the range) )?[[(]?['"]?\b(\w)['"]?(?: to | through | ?- ?|(?<=between .{1,3}) and |(?<=range \[.{1,3}), ?)['"]?(\w)\b['"]?[\])]?/g;

/** Each takes its words out of the phrase. */
const CLASSES: [RegExp, string][] = [
  [/\b(lower[- ]?(case(d)?)?|small)\b/gi, LOWERCASE],
  [/\b(upper[- ]?(case(d)?)?|capital)\b/gi, UPPERCASE],
  [/\b(numeric(al)? )?(digits?|numbers)\b/gi, DIGITS],
  [/\balphanumeric\b/gi, LOWERCASE + UPPERCASE + DIGITS],
  [/\b(white ?)?spaces?\b/gi, " "],
  [
    /\b(printable |possible characters out of 256 valid |valid )?ascii\b|\bsymbols(?=,| and|$)/gi,
    LOWERCASE + span(" ", "~"),
  ],
  [/\b(parenthes[ei]s|round brackets)\b/gi, "()"],
  [/\bsquare brackets\b/gi, "[]"],
];

/** Words that add nothing to the characters that are named beside them. */
const FILLER =
  /\b(and|or|only|either|both|of|the|an?|any|one|from|in|following|english|latin|alphabet(s|ic(al)?)?|letters?|char(acter)?s?|symbols?|special|signs?|values?|integers?|strings?|equal to|two|three|four|possibly)\b|[\s,:/()[\]{}]/gi;
/** The name of a character, just before the place where it was quoted: `the period '.'`. */
const CAPTION =
  /\b((?!except|not?\b|but|without|than|most|least|exactly|with|by|meaning)[a-z-]+ +){1,2}\(?(?=§)/gi;

/** The characters that a phrase names, if that is all that it does. */
export function lettersIn(phrase: string): string | undefined {
  let named = "", spanned = "", classes = "";
  let rest = phrase
    .replace(SPAN, (_, from, to) => (spanned += span(from, to), " "))
    .replace(
      QUOTED,
      (
        _,
        single,
        double,
      ) => (named += (single ?? double).replace(/^\\(?=.)/, ""), single?.length <= 2 ? "§" : " "),
    )
    .replace(/\b(\d)('?s)?\b/g, (_, digit) => (named += digit, " "));
  // "The digits '0' and '1'" are only those two.
  const isNarrowed = (letters: string): boolean =>
    [...spanned].some((one) => letters.includes(one)) ||
    (named !== "" && [...named].every((one) => letters.includes(one)));
  for (const [words, letters] of CLASSES) {
    rest = rest.replace(words, () => (classes += isNarrowed(letters) ? "" : letters, " "));
  }
  const isAnyCase = /letter|english|alphabet/i.test(rest) &&
    !/lower|upper|small|capital/i.test(phrase);
  if (isAnyCase && !/[a-z]/i.test(named + spanned) && !/letters? ['"]|['"] letter/.test(phrase)) {
    classes = LOWERCASE + UPPERCASE + classes;
  }
  const all = [...new Set(classes + spanned + named)].join("");
  return all !== "" && rest.replace(CAPTION, "").replaceAll("§", "").replace(FILLER, "") === ""
    ? all
    : undefined;
}

/** The strings or numbers that a phrase lists, if that is all that it does. */
export function optionsIn(phrase: string): (string | number)[] | undefined {
  const options: (string | number)[] = [];
  if (/range|between|from/.test(phrase)) return undefined;
  const rest = phrase.replace(QUOTED, (_, single, double) => (options.push(single ?? double), " "))
    .replace(/(?<![\w-])(-?\d{1,15})('?s)?\b/g, (_, digits) => (options.push(Number(digits)), " "));
  return options.length > 0 && rest.replace(FILLER, "") === "" ? [...new Set(options)] : undefined;
}

/** For a word that no constraint gives an alphabet: one that the prose names, with all of `seen`. */
export function impliedLetters(prose: string, seen: string): string | undefined {
  const quoted = new Set(prose.match(/(?<=')[a-z](?=')/gi));
  const cased = CLASSES.slice(0, 2).map(([words, all]) =>
    prose.match(words) && /case/.test(prose) ? all : ""
  );
  return [...cased, cased.join(""), [...quoted].join("")]
    .find((letters) => letters !== "" && [...seen].every((one) => letters.includes(one)));
}
