/** What is said when an attempt is laid out or put away. */
import { count } from "@shared/authoring/text/text.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { loadLanguage } from "../languages/languages.ts";
import type { Archived } from "../practice/history.ts";
import { KATA, practicePath, shown } from "../system/paths.ts";

export function archivedLines(id: string, { file, others, number }: Archived): string[] {
  const rest = others.length > 0 ? `, with ${count(others.length, "more file")}` : "";
  return [
    `Archived your attempt as ${shown(file)}${rest}`,
    `  To bring it back: ${KATA} restore ${id} ${number}`,
  ];
}

/** Where the tests are, and how to run them and the judge. */
export async function loopLines(id: string, language: LanguageInfo): Promise<string[]> {
  const { tests, testFile } = await loadLanguage(language);
  return [
    ...tests
      ? [
        `  Your own tests:  ${shown(practicePath(id, testFile!))}`,
        `  Turn this green: ${tests.command(practicePath(id))}`,
      ]
      : [`  Try an input:    ${KATA} run ${id}, with --save <name> to keep it as a test`],
    `  Then be judged:  ${KATA} judge ${id}`,
  ];
}
