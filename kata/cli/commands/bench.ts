import { bench } from "../../actions/bench.ts";
import { problemIds } from "../../catalogue/problems.ts";
import type { Ranking } from "../../judge/ranking.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { print, progress } from "../../system/terminal.ts";
import { rankingText } from "../ranking_text.ts";

export async function run(
  id: string | undefined,
  file: string | undefined,
  { json, lang }: { json?: boolean; lang?: LanguageInfo },
): Promise<number> {
  const problems: Ranking[] = [];
  for (const next of id === undefined ? problemIds() : [id]) {
    const ranking = await bench(next, { file, lang, onProgress: progress });
    if (!json) print(...(problems.length > 0 ? [""] : []), ...rankingText(ranking));
    problems.push(ranking);
  }
  if (json) print(JSON.stringify({ problems }));
  return problems.every(({ results }) => results.every(({ reason }) => reason === null)) ? 0 : 1;
}
