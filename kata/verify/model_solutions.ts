/** The model solutions in the other languages are accepted too. */
import { join } from "@std/path";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { storedCases } from "../judge/plan.ts";
import type { Report } from "../judge/report.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, runnerFor } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import type { Defect } from "./defect.ts";
import { notAccepted } from "./verdicts.ts";
import { smallInputs } from "./witness.ts";

async function judgeOnSmallInputs(loaded: LoadedProblem, file: string): Promise<Report> {
  await using runner = await runnerFor(loaded.problem, file);
  return await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [
    { name: "stored", inputs: storedCases(loaded), isGiven: true },
    { name: "small", inputs: smallInputs(loaded), budgetMs: 20 },
  ]);
}

/** Unless `full`, they get only the stored and small inputs. */
export async function* wrongModelSolutions(
  loaded: LoadedProblem,
  full: boolean,
): AsyncIterable<Defect> {
  for (const { name, solutionFile: file } of LANGUAGES.filter((one) => one !== DEFAULT_LANGUAGE)) {
    const path = join(loaded.folder, file);
    if (!isFile(path)) {
      yield { file, what: "is missing", remedy: `Write a model solution in ${name}`, advice: true };
      continue;
    }
    try {
      yield* notAccepted(path, await (full ? judgeFile : judgeOnSmallInputs)(loaded, path));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const advice = Deno.env.get("KATA_NO_SKIP") !== "1";
      yield { file, what: `was skipped: ${name} cannot run here`, remedy: error.message, advice };
    }
  }
}
