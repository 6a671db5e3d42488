import { reset } from "../../actions/reset.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { loadLanguage } from "../../languages/languages.ts";
import { shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines, loopLines } from "../attempt_text.ts";

export async function run(id: string, { lang }: { lang?: LanguageInfo }): Promise<void> {
  const { language, file, archived } = await reset({ id, lang });
  print(
    ...archivedLines(id, archived),
    `A clean starter is in ${shown(file)}`,
    ...loopLines(id, await loadLanguage(language)),
  );
}
