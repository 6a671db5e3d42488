import type { Edit, Mistakes } from "@shared/authoring/contract.ts";

/** Another way to choose the range, in place of the two pointers. */
const choosing = (body: string): Edit => [/let best[^]*return best;/, body];

export const mistakes: Mistakes = {
  "each-house-alone": {
    lesson: "One range must serve all the houses at once",
    edits: [
      ["const houses", "let houses"],
      ["let best", "const ranges = houses.map((house) => { houses = [house]; let best"],
      [
        "return best;",
        "return best; }); return ranges.sort(([a, b], [c, d]) => d - c - b + a)[0];",
      ],
    ],
  },
  "every-pair": {
    lesson: "A higher floor never needs a lower ceiling, so do not try every pair",
    verdict: "time-limit",
    edits: [choosing(`let best: [number, number] = [0, Infinity];
      for (const low of levels) for (const high of levels) {
        if (joinsAll(low, high) && high - low < best[1] - best[0]) best = [low, high];
      }
      return best;`)],
  },
  "first-range": {
    lesson: "The first range that works may not be the narrowest",
    edits: [choosing(`const ceiling = levels.find((level) => joinsAll(levels[0], level))!;
      return [levels.findLast((level) => joinsAll(level, ceiling))!, ceiling];`)],
  },
  "four-directions": {
    lesson: "The postman also steps diagonally",
    edits: [["neighbours8", "neighbours4"]],
  },
  "greedy-growth": {
    lesson: "The cheapest next cell can widen the range on the wrong side",
    edits: [choosing(`const seen = new Set([office]), edge = new Set(around.get(office));
      let low = heights.get(office), high = low;
      const gap = (cell: number): number =>
        Math.max(high, heights.get(cell)) - Math.min(low, heights.get(cell));
      while (!houses.every((house) => seen.has(house))) {
        const cell = [...edge].reduce((best, other) => gap(other) < gap(best) ? other : best);
        [low, high] = [Math.min(low, heights.get(cell)), Math.max(high, heights.get(cell))];
        seen.add(cell);
        edge.delete(cell);
        for (const next of around.get(cell)) if (!seen.has(next)) edge.add(next);
      }
      return [low, high];`)],
  },
  "nearest-floors": {
    lesson: "The best floor can lie thousands of altitudes below the stops",
    edits: [
      ["low = 0", "low = Math.max(0, levels.indexOf(heights.get(office)) - 1500)"],
      ["high = 0", "high = low"],
    ],
  },
  "office-unchecked": {
    lesson: "The post office's own altitude must lie in the range",
    edits: [["!allowed(office) || ", ""]],
  },
  "one-house": {
    lesson: "The round must reach every house, not just one",
    edits: [["every(allowed)", "some(allowed)"], ["every((house)", "some((house)"]],
  },
  "short-altitudes": {
    lesson: "Altitudes reach 1,000,000, which does not fit in 16 bits",
    edits: [["[...new Set(altitudes.flat())]", "Uint16Array.from(new Set(altitudes.flat()))"]],
  },
  "sorted-as-text": {
    lesson: "Sort the altitudes as numbers: as text, 10 comes before 9",
    edits: [["(a, b) => a - b", ""]],
  },
  "stops-only": {
    lesson: "The fields between the stops count towards the fatigue too",
    edits: [choosing(`const stops = [office, ...houses].map((stop) => heights.get(stop));
      return [Math.min(...stops), Math.max(...stops)];`)],
  },
};
