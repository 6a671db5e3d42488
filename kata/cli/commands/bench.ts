import { rank, type Ranking } from "../../judge/ranking.ts";
import { rankingText } from "../ranking_text.ts";
import { solutionFile } from "../subject.ts";
import { loadProblemFolder, problemIds } from "../../catalogue/problems.ts";
import { attemptPath } from "../../practice/attempt.ts";
import { isFile } from "../../system/files.ts";
import { shown } from "../../system/paths.ts";
import { print, progress } from "../../system/terminal.ts";

export async function run(
  id: string | undefined,
  file: string | undefined,
  { json }: { json?: boolean },
): Promise<number> {
  const problems: Ranking[] = [];
  for (const next of id === undefined ? problemIds() : [id]) {
    const own = file === undefined && !isFile(attemptPath(next)) ? [] : [{
      name: file === undefined ? "your attempt" : shown(solutionFile(next, file)),
      kind: file === undefined ? "attempt" as const : "file" as const,
      file: solutionFile(next, file),
    }];
    const ranking = await rank(await loadProblemFolder(next), own, progress);
    if (!json) print(...(problems.length > 0 ? [""] : []), ...rankingText(ranking));
    problems.push(ranking);
  }
  if (json) print(JSON.stringify({ problems }));
  return problems.every(({ results }) => results.every(({ reason }) => reason === null)) ? 0 : 1;
}
