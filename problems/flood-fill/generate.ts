import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const SIDE = 50;

export const generator = generatorFor(problem, {
  families: {
    // Random colours seldom make a patch of more than a few tiles.
    patches: (random, size) => {
      const [rows, cols] = times(2, () => random.scaled(size, 2, SIDE));
      const old = random.pick([0, 1, 255, 65_535]), share = random.pick([0.6, 0.75, 0.9]);
      const other = (): number => old ^ (1 << random.int(0, 15));
      const image = table(rows, cols, () => random.chance(share) ? old : other());
      const sr = random.int(0, rows - 1), sc = random.int(0, cols - 1);
      return problem.args({ image, sr, sc, color: other() });
    },
  },
  extremes: {
    spiral: () => {
      const ring = (r: number, c: number): number => Math.min(r, c, SIDE - 1 - r, SIDE - 1 - c);
      const tile = (r: number, c: number): number => (r === c + 1 && c < 24 ? r : ring(r, c)) % 2;
      return problem.args({ image: table(SIDE, SIDE, tile), sr: 0, sc: 0, color: 2 });
    },
  },
  hard: {
    "one-patch": (_, n) =>
      problem.args({ image: table(n, n, () => 7), sr: n - 1, sc: n - 1, color: 65_535 }),
    // Up and down the diagonals, so that a sweep in any order gains only a step.
    stairways: (_, n) => {
      const isGap = (r: number, c: number): boolean =>
        (r + c) % 2 === 0 ? r === 0 || c === n - 1 : c === 0 || r === n - 1;
      const image = table(n, n, (r, c) => (r + c) % 3 !== 2 || isGap(r, c) ? 0 : 1);
      return problem.args({ image, sr: 0, sc: 0, color: 2 });
    },
  },
  keep: [
    "random",
    "few-values",
    "all-equal",
    "highest",
    "low-corridor",
    "high-corridor",
    "chequered",
  ],
});
