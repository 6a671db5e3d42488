/** Running a submission, which is someone else's code. */
import { join } from "@std/path";
import { type LoadedProblem, referenceFile } from "../catalogue/problems.ts";
import type { JudgeOptions } from "../judge/judge.ts";
import { judgeFile } from "../judge/judge_file.ts";
import type { Report } from "../judge/report.ts";
import { requireConfinement, requireLanguageOf } from "../languages/languages.ts";
import { scratchFolder } from "../system/exit.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";

/** It runs alone in a folder, where it cannot take another submission as its helper. */
export async function judgeSubmission(
  loaded: LoadedProblem,
  file: string,
  options?: JudgeOptions,
): Promise<Report> {
  requireConfinement(file);
  using scratch = scratchFolder();
  const copy = join(scratch.path, requireLanguageOf(file).solutionFile);
  Deno.copyFileSync(file, copy);
  return await judgeFile(loaded, copy, options);
}

/** The kata's own solution in the language of a file, to compare its time with. */
export function modelBeside(id: string, file: string): string | undefined {
  const language = requireLanguageOf(file);
  return [referenceFile(id), problemPath(id, language.solutionFile)]
    .find((model) => isFile(model) && requireLanguageOf(model) === language);
}
