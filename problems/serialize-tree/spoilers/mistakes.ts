import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-gaps": {
    lesson: "The values alone do not fix the shape: write the missing children too",
    edits: [["places.map((piece)", "places.filter((piece, i) => piece || i === 0).map((piece)"], [
      "piece.left = places[next++];",
      "piece.left = places[next++] ?? null;",
    ], ["piece.right = places[next++];", "piece.right = places[next++] ?? null;"]],
  },
  "one-character-each": {
    lesson: "A number may have a sign and several digits, so put a separator between entries",
    edits: [
      ['.join(",")', '.join("")'],
      ['.split(",")', '.split("")'],
      ["Number(entry)", "Number(entry) || 0"],
      ["piece.left = places[next++];", "piece.left = places[next++] ?? null;"],
      ["piece.right = places[next++];", "piece.right = places[next++] ?? null;"],
    ],
  },
  "minus-one-is-a-gap": {
    lesson: "-1 is a legal number, so it cannot mark a missing child",
    edits: [['"#"', '"-1"']],
  },
  "zero-is-a-gap": {
    lesson: "A value of 0 is falsy, but its node is there: test the node, not its value",
    edits: [["piece ? piece.val : GAP", "piece?.val || GAP"]],
  },
  "children-by-index": {
    lesson: "Children are at 2i + 1 and 2i + 2 only if the gaps' own children are written too",
    edits: [[
      "piece.left = places[next++];",
      "next = 2 * places.indexOf(piece) + 1;\npiece.left = places[next++] ?? null;",
    ], ["piece.right = places[next++];", "piece.right = places[next++] ?? null;"]],
  },
};
