/** The model solutions in the other languages, and the submissions, are accepted too. */
import { join } from "@std/path";
import { type LoadedProblem, submissionFiles } from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { storedCases } from "../judge/plan.ts";
import type { Report } from "../judge/report.ts";
import {
  DEFAULT_LANGUAGE,
  LANGUAGES,
  requireLanguageOf,
  runnerFor,
} from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import type { Defect } from "./defect.ts";
import { inProblem } from "./folder.ts";
import { notAccepted } from "./verdicts.ts";
import { smallInputs } from "./witness.ts";

async function judgeOnSmallInputs(loaded: LoadedProblem, file: string): Promise<Report> {
  await using runner = await runnerFor(loaded.problem, file, undefined, true);
  return await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [
    { name: "stored", inputs: storedCases(loaded), isGiven: true },
    { name: "small", inputs: smallInputs(loaded), budgetMs: 20 },
  ]);
}

/** Unless `full`, the model solutions get only the stored and small inputs. */
export async function* wrongOtherSolutions(
  loaded: LoadedProblem,
  { full, submissions }: { full: boolean; submissions: boolean },
): AsyncIterable<Defect> {
  const { id } = loaded.problem;
  const models = LANGUAGES.filter((one) => one !== DEFAULT_LANGUAGE)
    .map(({ solutionFile }) => join(loaded.folder, solutionFile));
  for (const path of [...models, ...submissions ? submissionFiles(id) : []]) {
    const file = inProblem(id, path), { name } = requireLanguageOf(path);
    if (!isFile(path)) {
      yield { file, what: "is missing", remedy: `Write a model solution in ${name}`, advice: true };
      continue;
    }
    try {
      const judgeIt = !full && models.includes(path) ? judgeOnSmallInputs : judgeFile;
      yield* notAccepted(path, await judgeIt(loaded, path));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const advice = Deno.env.get("KATA_NO_SKIP") !== "1";
      yield { file, what: `was skipped: ${name} cannot run here`, remedy: error.message, advice };
    }
  }
}
