import type { Mistakes } from "@shared/authoring/contract.ts";

const ENCODING = /return strs.*/, DECODING = "const messages";

export const mistakes: Mistakes = {
  "joins-with-a-separator": {
    lesson: "Whatever separator you choose, a message can hold it too",
    edits: [[ENCODING, 'return strs.join(",");'], [DECODING, `return s.split(","); ${DECODING}`]],
  },
  "one-digit-lengths": {
    lesson: "A length can have up to three digits, so mark where it ends",
    edits: [["${message.length}:${message}", "${message.length % 10}:${message}"], [
      "at = colon",
      "if (colon < 0 || !(length >= 0)) return NaN; at = colon",
    ]],
  },
  "drops-empty-messages": {
    lesson: "An empty message is a message, and must come back in its place",
    edits: [["messages.push", "if (length > 0) messages.push"]],
  },
  "escape-not-escaped": {
    lesson: "A message can hold your escape character too, so that needs escaping as well",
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
      ["return messages", "return kept"],
    ],
  },
};
