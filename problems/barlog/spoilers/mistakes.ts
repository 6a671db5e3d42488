import type { Edit, Mistakes } from "@shared/authoring/contract.ts";

/** With no way out, people return all sorts of things, and NaN matches any of them. */
const STUCK: Edit = ["return -1", "return NaN"];
const SHORTEST = "Math.min(...exits.map((room) => distance.get(room)))";

const matching = (body: string): Edit => [/let matched = 0;[^]*code\.length;/, body];

export const mistakes: Mistakes = {
  "any-order": {
    lesson: "The code's letters must appear on the card in order",
    edits: [
      matching("return [...code].every((x) => code.split(x).length <= card.split(x).length);"),
    ],
  },
  "backtracking-match": {
    lesson: "Take the earliest match of each letter; trying every match is exponential",
    verdict: "time-limit",
    edits: [matching(`return code === "" || [...card].some((letter, at) =>
      letter === code[0] && isSubsequence(code.slice(1), card.slice(at + 1)));`)],
  },
  "byte-distances": {
    lesson: "A way out can be thousands of rooms long, which does not fit in a byte",
    edits: [[SHORTEST, `${SHORTEST} & 255`]],
  },
  "counts-steps": {
    lesson: "Task 2 counts rooms, the first and the last included, not steps",
    edits: [[SHORTEST, `${SHORTEST} - 1`]],
  },
  "depth-first": {
    lesson: "A depth-first search finds a way out, but not always the shortest",
    edits: [["new Queue([start])", "[start]"], [
      "queue.shift();",
      `queue.pop()!;
      if (task === 2 && open.get(room) && open.isBorder(room)) return distance.get(room);`,
    ]],
  },
  "diagonal-doors": {
    lesson: "Rooms have doors in their four walls, not at their corners",
    edits: [["neighbours4", "neighbours8"]],
  },
  "letter-reused": {
    lesson: "Each letter of the card can match only one letter of the code",
    edits: [["if (letter ===", "while (letter ==="]],
  },
  "letter-sets": {
    lesson: "Having the code's letters is not enough: their order and their number matter",
    edits: [matching("return [...code].every((letter) => card.includes(letter));")],
  },
  "locked-exit": {
    lesson: "A border room is a way out only if it opens",
    edits: [["open.get(room) && ", ""]],
  },
  "locked-not-entered": {
    lesson: "A locked room can be entered, and counts, though it cannot be left",
    edits: [["distance.get(next) > 0", "distance.get(next) > 0 || !open.get(next)"]],
  },
  "object-as-cache": {
    lesson: 'A code may be any word, even "constructor": a cache must start with no keys at all',
    edits: [
      ["const open =", "const cache: Record<string, boolean> = {}, open ="],
      ["=> isSubsequence", "=> cache[code] ??= isSubsequence"],
    ],
  },
  "queue-too-small": {
    lesson: "Hundreds of rooms can wait at once: do not cap the queue",
    edits: [["distance.get(next) > 0", "distance.get(next) > 0 || queue.length >= 400"], STUCK],
  },
  "start-never-exit": {
    lesson: "The start itself can be the way out",
    edits: [["open.get(room) && ", "room !== start && open.get(room) && "], STUCK],
  },
  substring: {
    lesson: "A subsequence may skip letters of the card; a substring may not",
    edits: [matching("return card.includes(code);"), STUCK],
  },
};
