/** The right solutions and the submissions are accepted, and the wrong ones are not. */
import type { NamedInput } from "@shared/authoring/inputs/generated.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { MISTAKES, mistakesOf } from "../catalogue/mistakes.ts";
import {
  type LoadedProblem,
  plainFiles,
  referenceFile,
  submissionFiles,
} from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { judgeFile, judgeSource } from "../judge/judge_file.ts";
import { referenceOracle, SecondSolution } from "../judge/oracle.ts";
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
import { KATA, problemPath, shellWord, shown } from "../system/paths.ts";
import { advice, type Defect, flaw } from "./defect.ts";
import { BRUTE_FORCE, inProblem, tooFew } from "./folder.ts";
import { smallInputs } from "./witness.ts";

const BRUTE_FORCE_MS = 1000, LEAST_COMPARED = 0.3;
/** Which of these a slow solution gets depends on the machine, so either meets a claim of the other. */
const SLOW: string[] = ["too-slow", "time-limit"];
/** Noise can leave a curve unclear, and the judge then passes it. */
const SLOW_TRIES = 3;

/** The brute force supplies the answers, wherever it can, and the reference is judged by them. */
export async function* bruteForceDisagrees(
  loaded: LoadedProblem,
  inputs: NamedInput[],
): AsyncIterable<Defect> {
  const { problem } = loaded, path = problemPath(problem.id, BRUTE_FORCE);
  if (!isFile(path)) return;
  await using runner = await runnerFor(problem, referenceFile(problem.id));
  await using rival = await runnerFor(problem, path);
  const oracle = new SecondSolution(loaded, rival, BRUTE_FORCE, BRUTE_FORCE_MS);
  const stage = { name: "generated", inputs, budgetMs: Infinity };
  const { verdict, cases, counterexample, skipped } = await judge({ loaded, runner, oracle }, [
    stage,
  ]);
  if (verdict === "wrong-answer") {
    const { input, expected, actual } = counterexample!;
    const what = `says ${oneLine(expected, 80)} on ${cases.at(-1)!.name}, and the reference says ` +
      `${oneLine(actual, 80)}: ${oneLine(input, 80)}`;
    yield flaw(BRUTE_FORCE, what, "Mend whichever is wrong");
  } else if (skipped > (1 - LEAST_COMPARED) * inputs.length) {
    const what = `throws or is too slow on ${skipped} of ${inputs.length} inputs`;
    yield flaw(BRUTE_FORCE, what, "Make it answer the small ones");
  }
}

export async function* wrongStarter(loaded: LoadedProblem): AsyncIterable<Defect> {
  const { verdict } = await judgeSource(loaded, loaded.problem.starter);
  if (verdict === "accepted") {
    yield flaw("problem.ts", "has a starter that is accepted", "Make it throw");
  }
}

async function judgeOnSmallInputs(loaded: LoadedProblem, file: string): Promise<Report> {
  await using runner = await runnerFor(loaded.problem, file, undefined, true);
  return await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [
    { name: "stored", inputs: storedCases(loaded), isGiven: true },
    { name: "small", inputs: smallInputs(loaded), budgetMs: 20 },
  ]);
}

/** Unless `full`, the model solutions in other languages get only the stored and small inputs. */
export async function* rejectedSolutions(
  loaded: LoadedProblem,
  { full, submissions }: { full: boolean; submissions: boolean },
): AsyncIterable<Defect> {
  const { id } = loaded.problem, own = [referenceFile(id), ...plainFiles(id)];
  const models = LANGUAGES.map(({ solutionFile }) => problemPath(id, solutionFile));
  for (const path of new Set([...own, ...models, ...submissions ? submissionFiles(id) : []])) {
    const file = inProblem(id, path), language = requireLanguageOf(path);
    const isForeign = language !== DEFAULT_LANGUAGE;
    if (!isFile(path)) {
      yield advice(file, "is missing", `Write a model solution in ${language.name}`);
      continue;
    }
    try {
      const judgeIt = !full && isForeign && models.includes(path) ? judgeOnSmallInputs : judgeFile;
      const { verdict } = await judgeIt(loaded, path);
      const remedy = `See why: ${KATA} judge ${id} ${shellWord(shown(path))}`;
      if (verdict !== "accepted") yield flaw(file, `gets ${verdict}`, remedy);
    } catch (error) {
      if (!(error instanceof UsageError && isForeign)) throw error;
      const defect = Deno.env.get("KATA_NO_SKIP") === "1" ? flaw : advice;
      yield defect(file, `was skipped: ${language.name} cannot run here`, error.message);
    }
  }
}

export async function* wrongMistakes(loaded: LoadedProblem): AsyncIterable<Defect> {
  const mistakes = await mistakesOf(loaded);
  yield* tooFew(MISTAKES, "mistake", mistakes);
  for (const { name, lesson, source, verdict: claimed } of mistakes) {
    const wrong = (what: string, remedy: string): Defect =>
      flaw(MISTAKES, `has ${name}, which ${what}`, remedy);
    if (!/^.+$/.test(lesson ?? "")) yield wrong("has no one-line lesson", "Give it one");
    let verdict = "accepted", tries = SLOW.includes(claimed) ? SLOW_TRIES : 1;
    while (verdict === "accepted" && tries-- > 0) ({ verdict } = await judgeSource(loaded, source));
    if (verdict === "accepted") {
      yield wrong("is accepted", "Add a generator or a case that catches it");
    } else if (verdict !== claimed && !(SLOW.includes(verdict) && SLOW.includes(claimed))) {
      yield wrong(`gets ${verdict}, and claims ${claimed}`, "Mend the mistake, or its claim");
    }
  }
}
