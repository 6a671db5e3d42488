/** A kata's statement, as this learner should see it. */
import { withoutTrack } from "../catalogue/listing.ts";
import { loadProblem, statementOf } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { declarationsIn } from "../languages/starter.ts";
import { attemptLanguage } from "../practice/language_choice.ts";
import { runningMock } from "../practice/mock.ts";
import { readRecord } from "../practice/progress.ts";
import { isToRedo } from "../practice/standing.ts";

const SIGNATURE = /^```ts ignore\n[^]*?\n```$/m, ORIGIN = /\n## Origin\n[^]*/;
/** As in "a node, or `null`". After "with", it is the JSON of an input. */
const NULL_IN_CODE = /(?<=\b(?:or|and)\s)`null`/g;
const NULLS: Record<string, string> = { python: "`None`", cpp: "`nullptr`" };

/** Markdown. Recognising the pattern is part of a mock and of a redo, so they show no track. */
export async function statement(id: string, lang?: LanguageInfo): Promise<string> {
  let text = statementOf(id).replaceAll("\r\n", "\n");
  if (runningMock(id)) text = withoutTrack(text).replace(ORIGIN, "");
  else if (isToRedo(readRecord(id))) text = withoutTrack(text);
  const language = await attemptLanguage(id, lang);
  if (language.id === DEFAULT_LANGUAGE.id) return text;
  const signature = declarationsIn(language.starter(await loadProblem(id)));
  text = text.replace(NULL_IN_CODE, NULLS[language.id] ?? "$&");
  return text.replace(SIGNATURE, () => `\`\`\`${language.id}\n${signature}\n\`\`\``);
}
