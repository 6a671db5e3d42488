/** Runs the learner's own tests: those of an attempt, and those of their library. */
import { loadProblem } from "../catalogue/problems.ts";
import type { LanguageInfo, TestRun } from "../languages/language.ts";
import { attemptLanguage } from "../practice/language_choice.ts";
import { attemptFiles, libraryFiles } from "../practice/own_files.ts";

/** Returns nothing if there are none, or if they were stopped. */
export async function runOwnTests(
  { id, lang }: { id: string; lang?: LanguageInfo },
  signal?: AbortSignal,
): Promise<TestRun | undefined> {
  const { tests } = await attemptLanguage(id, lang);
  const files = [...attemptFiles(id), ...libraryFiles()];
  if (!tests || !files.some(tests.isTestFile)) return undefined;
  const run = await tests.run(await loadProblem(id), files, { signal });
  return signal?.aborted ? undefined : run;
}
