import { count, oneLine } from "@shared/authoring/text/text.ts";
import { bench } from "../../actions/bench.ts";
import type { SubjectRequest } from "../../actions/common/subject.ts";
import { problemIds } from "../../catalogue/problems.ts";
import type { Ranking } from "../../judge/ranking.ts";
import { duration, factor } from "../../system/amounts.ts";
import { bold, type Lines, print, red } from "../../system/terminal.ts";
import { table } from "../layout.ts";

type Request = Partial<SubjectRequest> & { json?: boolean };

const HEADING = ["", "solution", "worst", "mean", "vs reference", "a block a doubling"];

function rankingLines({ problem, unit, sizes, results }: Ranking): Lines {
  const timed = results.filter(({ ms }) => ms !== null);
  const failed = results.filter(({ ms }) => ms === null)
    .map(({ name, reason }) => `${red("not timed")}  ${oneLine(name, 40)}: ${reason}`);
  if (timed.length === 0) return [bold(problem), failed];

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
  const inputs = count(timed[0].growth[0].inputs.length, "hard input");
  return [
    bold(`${problem}: ${inputs} of ${sizes.at(-1)} ${unit}`),
    table([HEADING, ...ranks], [2, 3, 4]),
    failed,
    "",
    table([[unit, ...sizes.map(String)], ...growth], [1, 2, 3, 4]),
  ];
}

export async function command(request: Request): Promise<number> {
  const problems: Ranking[] = [];
  for (const id of request.id === undefined ? problemIds() : [request.id]) {
    const ranking = await bench({ ...request, id });
    if (!request.json) print(problems.length > 0 && "", rankingLines(ranking));
    problems.push(ranking);
  }
  if (request.json) print(JSON.stringify({ problems }));
  return problems.every(({ results }) => results.every(({ reason }) => reason === null)) ? 0 : 1;
}
