import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const SIDE = 300;

function chart(isLand: (r: number, c: number) => boolean): unknown[] {
  return problem.args({ grid: table(SIDE, SIDE, (r, c) => isLand(r, c) ? "1" : "0") });
}

export const generator = generatorFor(problem, {
  extremes: {
    // The larger islands at the end have labels that outgrow 15 bits.
    chequered: () => chart((r, c) => r < SIDE - 4 ? (r + c) % 2 === 0 : c % 3 > 0),
    // A causeway leads to the middle of open land, where a search spreads on all four sides at once.
    causeway: () =>
      chart((r, c) => c === SIDE / 2 || r > SIDE / 2 || (r > 1 && Math.abs(c - SIDE / 2) > 1)),
  },
  keep: ["random", "highest", "high-corridor", "chequered"],
});
