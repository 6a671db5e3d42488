/** Rules for the letters and the form of a string, and for values from a short list. */
import { fields } from "../../code.ts";
import { type Claim, compared } from "../../facts.ts";
import type { Part } from "../../parts.ts";
import { lettersIn, optionsIn } from "../alphabets.ts";
import { about, each, form, isText, type Rule, type Said, wrapped } from "../rule.ts";
import { uniqueness } from "../traits.ts";

const DIGITS = "0123456789";

/** The letters of a string, or the values that a number or a string may be. */
export function membership(part: Part, phrase: string, isWhole: boolean): Claim[] | undefined {
  const { leaf } = part, options = optionsIn(phrase), letters = lettersIn(phrase);
  if (leaf.shape === "number") {
    const numbers = options ?? (letters?.match(/^\d+$/) ? [...letters] : undefined);
    const isNumeric = numbers?.[1] !== undefined &&
      numbers.every((one) => /^-?\d+$/.test(String(one)));
    return isNumeric ? [[{ part: leaf, options: numbers!.map(Number) }]] : undefined;
  }
  if (leaf.shape !== "string" && (leaf.shape !== "letter" || leaf.step !== "each")) {
    return undefined;
  }
  const readings: Claim = letters
    ? [{ part: leaf.shape === "letter" ? leaf.parent! : leaf, letters }]
    : [];
  // "Each word consists of letters" leaves out the spaces between words.
  if (letters && leaf.values.flat().join().includes(" ")) {
    readings.push({ part: leaf, letters: `${letters} `, wrapper: ["singleSpaced"] });
  }
  const isOneOf = options && leaf.shape === "string" && (isWhole || part !== leaf);
  if (isOneOf) readings.unshift({ part: leaf, options: options.map(String) });
  return readings.length > 0 ? [readings] : undefined;
}

/** All that a statement says of an arithmetic expression comes to the same claim. */
function expression(part: Part, { statement }: Said): Claim[] {
  if (part.isList) {
    const [, low, high] = statement.match(/integer in the range \[(-?\d{1,9}), ?(\d{1,9})\]/) ?? [];
    return [low && /polish/i.test(statement) ? [{ part, operands: [+low, +high] }] : []];
  }
  const signs = [..."-*/()"].filter((sign) => statement.includes(`'${sign}'`)).join("");
  const unaryMinus = /'-' (could|can|may) be used as a unary/.test(statement) || undefined;
  const letters = `${DIGITS}+${signs} `, options = unaryMinus ? [fields({ unaryMinus })] : [];
  return [[{ part, letters, wrapper: ["infix", ...options] }]];
}

export const TEXT_RULES: Record<string, Rule> = {
  "letters or values": {
    example: "s consists only of 'a' and 'b'",
    forms: [
      form`@ is (?:a )?binary (?:string|array|matrix)s?`,
      form`@ (?<verb>has|is) (?:a single )?(?<distinct>distinct )?(?<set>.+)`,
      form`(?<subject>\S+) (?<verb>==?) (?<set>(?:(?! or ).)+ or .+|'.')`,
      form`(?<from>'.') <= @ <= (?<to>'.')`,
    ],
    adjectives: /\bbinary(?= (string|array|matri|grid))/i,
    read: about((part, { groups: { subject, verb = "has", set = "0 and 1", ...more } }) => {
      const listed = more.from ? `${more.from} to ${more.to}` : set.replaceAll(`${subject} =`, "");
      const claims = membership(part, listed.replaceAll(" = ", " "), verb !== "has");
      return claims?.concat(more.distinct ? [uniqueness(part.at("each") ?? part)] : []);
    }),
  },
  "first or last letter": {
    example: "s starts with '('",
    forms: [
      form`@(?:\[(?:(?<first>0)|[\w.]+ ?- ?1)\] ==?) ['"](?<letter>.)['"]`,
      form`@ (?:(?<first>starts?|begins?)|ends?) with(?: an?| the \w+)? ['"](?<letter>.)['"]`,
    ],
    read: each(
      isText,
      ({ leaf }, { groups }) => wrapped(leaf, "withLetterAt", groups.first ? 0 : -1, groups.letter),
    ),
  },
  "single spaces": {
    example: "The words in w are separated by a single space",
    forms: [form`@ has no (?:leading or trailing|trailing or leading) spaces?`],
    words: [
      /\bseparated by (a |one |exactly one )?(single )?spaces?|\b(single|exactly one) spaces? between\b/i,
    ],
    read: each(isText, ({ leaf }) => wrapped(leaf, "singleSpaced")),
  },
  "no leading zero": {
    example: "d has no leading zeros",
    words: [/\b(no|not|without)\b.*\bleading (zero|0)\w*/i],
    read: each(
      ({ leaf, shape }) =>
        shape !== "tree" && leaf.values.flat().every((one) => /^\d+$/.test(`${one}`)),
      ({ leaf }) => wrapped(leaf.shape === "string" ? leaf : leaf.parent!, "noLeadingZero"),
    ),
  },
  "brackets or palindrome": {
    example: "s is a valid parentheses string",
    words: [
      /\b(?<balanced>valid|balanced|well-formed) (parenthes[ei]s|bracket)/i,
      /\b(?<palindrome>is (an? )?palindrom\w+|palindromic string)/i,
    ],
    read: each(
      isText,
      ({ leaf }, { groups }) => wrapped(leaf, groups.balanced ? "balanced" : "palindrome"),
    ),
  },
  "time of day": {
    example: 'c is in the format "HH:MM"',
    words: [/(format )?"?\bHH:MM\b(?!:)"?( format)?/i],
    read: each(isText, ({ leaf }) => [
      [compared(leaf.at("length")!, "==", 5)],
      [{ part: leaf, letters: `${DIGITS}:`, wrapper: ["clockTime"] }],
    ]),
  },
  "valid expression": {
    example: "x represents a valid expression",
    forms: [
      form`'[+-]' (?:is not|could be|can be) used as a unary operation.*|there is no two consecutive operators.*`,
      form`(?:every|all) (?:the )?(?:number and running|intermediate|integers in the expression).*(?:32-bit|2\^?31).*`,
      form`\w+\[i\] is either an operator.* integer in the range .*|\w+ has integers and operators .*`,
    ],
    words: [
      /\bvalid (arithmetic )?expression|\bexpression is valid|\b(an )?(arithmetic )?expression(?= in a reverse polish|, evaluate|$)/i,
    ],
    read: each(isText, expression),
  },
  "valid pattern": {
    example: "For each '*' in p, there is a previous character to match",
    words: [/'\*'.*\bprevious (valid )?character/i],
    read: each(
      ({ leaf }) => leaf.values.flat().join().includes("*"),
      ({ leaf }) => wrapped(leaf, "regexPattern"),
    ),
  },
};
