import { rank, type Ranking } from "../../judge/ranking.ts";
import { rankingText } from "../ranking_text.ts";
import { solutionFile } from "../subject.ts";
import { loadProblemFolder, problemIds } from "../../catalogue/problems.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { attemptLanguages } from "../../practice/places.ts";
import { shown } from "../../system/paths.ts";
import { print, progress } from "../../system/terminal.ts";

export async function run(
  id: string | undefined,
  file: string | undefined,
  { json, lang }: { json?: boolean; lang?: LanguageInfo },
): Promise<number> {
  const problems: Ranking[] = [];
  for (const next of id === undefined ? problemIds() : [id]) {
    const hasAttempt = attemptLanguages(next).some((one) => !lang || one.id === lang.id);
    const path = file !== undefined || hasAttempt
      ? await solutionFile(next, file, lang)
      : undefined;
    const own = path === undefined ? [] : [{
      name: file === undefined ? "your attempt" : shown(path),
      kind: file === undefined ? "attempt" as const : "file" as const,
      file: path,
    }];
    const ranking = await rank(await loadProblemFolder(next), own, progress);
    if (!json) print(...(problems.length > 0 ? [""] : []), ...rankingText(ranking));
    problems.push(ranking);
  }
  if (json) print(JSON.stringify({ problems }));
  return problems.every(({ results }) => results.every(({ reason }) => reason === null)) ? 0 : 1;
}
