/** A plain run of one module in the sandbox, against the reference. */
import { join } from "@std/path";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { DEFAULT_LANGUAGE, runnerFor } from "../languages/languages.ts";
import { scratchFolder } from "../system/exit.ts";
import { answersFrom } from "./answers.ts";
import { judge, type JudgeOptions } from "./judge.ts";
import { fullPlan } from "./plan.ts";
import type { Report } from "./report.ts";

export async function judgeFile(
  loaded: LoadedProblem,
  file: string,
  options?: JudgeOptions,
): Promise<Report> {
  await using runner = await runnerFor(loaded.problem, file);
  await using answers = await answersFrom(loaded);
  const context = { loaded, runner, oracle: answers.oracle };
  return await judge(context, fullPlan(loaded, runner), { hunt: "short", ...options });
}

export async function judgeSource(
  loaded: LoadedProblem,
  source: string,
  options?: JudgeOptions,
): Promise<Report> {
  using scratch = scratchFolder();
  const file = join(scratch.path, DEFAULT_LANGUAGE.solutionFile);
  Deno.writeTextFileSync(file, source);
  return await judgeFile(loaded, file, options);
}
