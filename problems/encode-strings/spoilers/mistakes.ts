import type { Mistakes } from "@shared/authoring/contract.ts";

const ENCODING = /return strs\.map.*/, DECODING = "const strs";

export const mistakes: Mistakes = {
  "joins-with-a-separator": {
    lesson: "Whatever separator you choose, a string can hold it too",
    edits: [[ENCODING, 'return strs.join(",");'], [DECODING, `return s.split(","); ${DECODING}`]],
  },
  "one-digit-lengths": {
    lesson: "A length can have up to three digits, so mark where it ends",
    edits: [["${str.length}:${str}", "${str.length % 10}:${str}"], [
      "i = colon",
      "if (colon < 0 || !(length >= 0)) return NaN; i = colon",
    ]],
  },
  "drops-empty-messages": {
    lesson: "An empty string must come back in its place",
    edits: [["strs.push", "if (length > 0) strs.push"]],
  },
  "escape-not-escaped": {
    lesson: "A string can hold your escape character too, so that needs escaping as well",
    edits: [
      [ENCODING, String.raw`return strs.map((x) => x.replaceAll(",", "\\,")).join(",");`],
      [
        DECODING,
        String.raw`return s.split(/(?<!\\),/).map((x) => x.replaceAll("\\,", ",")); ${DECODING}`,
      ],
    ],
  },
  "keeps-the-list-in-memory": {
    lesson: "The decoder runs elsewhere, so everything must travel in the string",
    edits: [
      ["export function encode", "let kept = []; export function encode"],
      [ENCODING, 'kept = strs; return "";'],
      ["return strs;", "return kept;"],
    ],
  },
};
