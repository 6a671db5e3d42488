/** What is said when an attempt is laid out or put away. */
import { count } from "@shared/authoring/text/text.ts";
import type { Language } from "../languages/language.ts";
import type { Archived } from "../practice/history.ts";
import { KATA, practicePath, shown } from "../system/paths.ts";

/** Where an attempt has gone, if there was one to keep. */
export function archivedLines(id: string, archived: Archived | undefined): string[] {
  if (!archived) return [];
  const { file, others, number } = archived;
  const rest = others.length > 0 ? `, with ${count(others.length, "more file")}` : "";
  return [
    `Archived your attempt as ${shown(file)}${rest}`,
    `  To bring it back: ${KATA} restore ${id} ${number}`,
  ];
}

/** Where the tests are, and how to run them and the judge. */
export function loopLines(id: string, { tests, testFile }: Language): string[] {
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
