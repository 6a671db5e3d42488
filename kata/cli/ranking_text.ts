/** A ranking as tables. */
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { table } from "./layout.ts";
import { duration, factor } from "../system/amounts.ts";
import { bold, red } from "../system/terminal.ts";
import type { Ranking } from "../judge/ranking.ts";

export function rankingText({ problem, unit, sizes, results }: Ranking): string[] {
  const timed = results.filter(({ ms }) => ms !== null);
  const failed = results.filter(({ ms }) => ms === null)
    .map(({ name, reason }) => `${red("not timed")}  ${oneLine(name, 40)}: ${reason}`);
  if (timed.length === 0) return [bold(problem), ...failed];

  const ranks = timed.map(({ name, ms, worstMs, ratio }, i) => [
    String(i + 1),
    oneLine(name, 24),
    duration(worstMs!),
    duration(ms!),
    ratio === null ? "" : factor(ratio),
    "█".repeat(1 + Math.round(Math.log2(worstMs! / timed[0].worstMs!))),
  ]);
  const growth = timed.map(({ name, growth }) => [
    oneLine(name, 24),
    ...growth.map(({ ms }, i) =>
      duration(ms) + (i > 0 ? ` ×${(ms / growth[i - 1].ms).toFixed(1)}` : "")
    ),
  ]);
  return [
    bold(
      `${problem}: ${count(timed[0].growth[0].inputs.length, "hard input")} of ${
        sizes.at(-1)
      } ${unit}`,
    ),
    ...table([["", "solution", "worst", "mean", "vs reference", "a block a doubling"], ...ranks], [
      2,
      3,
      4,
    ]),
    ...failed,
    "",
    ...table([[unit, ...sizes.map(String)], ...growth], [1, 2, 3, 4]),
  ];
}
