import { table } from "@shared/authoring/lists.ts";
import type { Board } from "@shared/authoring/scene.ts";
import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { listed } from "@shared/authoring/witness_parts.ts";

/** The words side by side, as pairs of letters. "" stands opposite a letter that is added or removed. */
export const witness: Witness<[word1: string, word2: string], string[][]> = {
  find(word1, word2) {
    const edits = table(word1.length + 1, word2.length + 1, (i, j) => i + j), pairs = [];
    const paired = (i: number, j: number): number =>
      edits[i - 1][j - 1] + (word1[i - 1] === word2[j - 1] ? 0 : 1);
    for (let i = 1; i <= word1.length; i++) {
      for (let j = 1; j <= word2.length; j++) {
        edits[i][j] = Math.min(paired(i, j), edits[i - 1][j] + 1, edits[i][j - 1] + 1);
      }
    }
    for (let i = word1.length, j = word2.length; i + j > 0;) {
      if (i > 0 && j > 0 && edits[i][j] === paired(i, j)) pairs.push([word1[--i], word2[--j]]);
      else if (i > 0 && edits[i][j] === edits[i - 1][j] + 1) pairs.push([word1[--i], ""]);
      else pairs.push(["", word2[--j]]);
    }
    return pairs.reverse();
  },
  proves(pairs, word1, word2) {
    const [top, bottom] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
    ensure(
      top === word1 && bottom === word2 && pairs.flat().every(({ length }) => length < 2),
      "the letters spell the words",
    );
    return pairs.filter(([from, to]) => from !== to).length;
  },
  show(pairs) {
    const edits = pairs.filter(([from, to]) => from !== to)
      .map(([from, to]) =>
        !from ? `add ${to}` : !to ? `remove ${from}` : `replace ${from} with ${to}`
      );
    if (edits.length === 0) return { says: "the words are the same" };
    const tile: Board["tile"] = (row, col) => ({
      text: pairs[col][row] || "-",
      tone: pairs[col][0] === pairs[col][1] ? "plain" : "path",
    });
    return {
      says: listed(edits),
      boards: [{
        title: "The words, lined up",
        rows: 2,
        cols: pairs.length,
        rowLabels: ["word1", "word2"],
        tile,
      }],
      legend: { path: "edited" },
    };
  },
};
