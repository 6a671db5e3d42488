/** A kata's statement, as this learner should see it. */
import { withoutTrack } from "../catalogue/listing.ts";
import { loadProblem, statementOf } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { attemptLanguage } from "../practice/language_choice.ts";
import { runningMock } from "../practice/mock.ts";
import { readProgress, recordOf } from "../practice/progress.ts";
import { isToRedo } from "../practice/standing.ts";

const SIGNATURE = /^```ts ignore\n[^]*?\n```$/m, ORIGIN = /\n## Origin\n[^]*/;

/** Markdown. Recognising the pattern is part of a mock and of a redo, so they show no track. */
export async function statement(id: string, lang?: LanguageInfo): Promise<string> {
  let text = statementOf(id).replaceAll("\r\n", "\n");
  if (runningMock(id)) text = withoutTrack(text).replace(ORIGIN, "");
  else if (isToRedo(recordOf(readProgress(), id))) text = withoutTrack(text);
  const language = await attemptLanguage(id, lang);
  if (language.id === DEFAULT_LANGUAGE.id) return text;
  const signature = language.signature(await loadProblem(id)).trimEnd();
  return text.replace(SIGNATURE, () => `\`\`\`${language.id}\n${signature}\n\`\`\``);
}
