/** Right solutions pass, each mistake gets its verdict, and the tests pass. */
import { join } from "@std/path";
import { oneLine } from "@shared/authoring/text/text.ts";
import { mistakesOf } from "../catalogue/mistakes.ts";
import { type LoadedProblem, plainFiles, referenceFile } from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { judgeFile, judgeSource } from "../judge/judge_file.ts";
import { SecondSolution } from "../judge/oracle.ts";
import type { Report } from "../judge/report.ts";
import { runnerFor } from "../languages/languages.ts";
import { isFile } from "../system/files.ts";
import { KATA, shellWord, shown } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import type { Defect } from "./defect.ts";
import { inProblem } from "./folder.ts";
import { generatedSet } from "./generators.ts";

const BRUTE_FORCE_MS = 1000, LEAST_COMPARED = 0.3;
/** Which of these a slow solution gets depends on the machine, so either meets a claim of the other. */
const SLOW: string[] = ["too-slow", "time-limit"];
/** Noise can leave a curve unclear, and the judge then passes it. */
const SLOW_TRIES = 3;

/** The brute force supplies the answers, wherever it can, and the reference is judged by them. */
export async function* bruteForceDisagrees(loaded: LoadedProblem): AsyncIterable<Defect> {
  const { problem, generator } = loaded, file = "spoilers/brute_force.ts";
  if (!isFile(join(loaded.folder, file))) return;
  await using runner = await runnerFor(problem, referenceFile(problem.id));
  await using rival = await runnerFor(problem, join(loaded.folder, file));
  const oracle = new SecondSolution(loaded, rival, file, BRUTE_FORCE_MS),
    inputs = [...generatedSet(generator)];
  const { verdict, cases, counterexample, skipped } = await judge({ loaded, runner, oracle }, [
    { name: "generated", inputs, budgetMs: Infinity },
  ]);
  if (verdict === "wrong-answer") {
    const { input, expected, actual } = counterexample!;
    yield {
      file,
      what: `says ${oneLine(expected, 80)} on ${cases.at(-1)!.name}, and the reference says ${
        oneLine(actual, 80)
      }: ${oneLine(input, 80)}`,
      remedy: "Mend whichever is wrong",
    };
  } else if (skipped > (1 - LEAST_COMPARED) * inputs.length) {
    const what = `throws or is too slow on ${skipped} of ${inputs.length} inputs`;
    yield { file, what, remedy: "Make it answer the small ones" };
  }
}

export function* notAccepted(path: string, { problem: id, verdict }: Report): Iterable<Defect> {
  if (verdict === "accepted") return;
  yield {
    file: inProblem(id, path),
    what: `gets ${verdict}`,
    remedy: `See why: ${KATA} judge ${id} ${shellWord(shown(path))}`,
  };
}

export async function* wrongVerdicts(
  loaded: LoadedProblem,
  onStep: (file: string) => void,
): AsyncIterable<Defect> {
  const { id } = loaded.problem;
  for (
    const path of new Set([
      referenceFile(id),
      ...plainFiles(id),
    ])
  ) {
    onStep(inProblem(id, path));
    yield* notAccepted(path, await judgeFile(loaded, path));
  }

  const mistakes = await mistakesOf(loaded);
  if (mistakes.length < 3) {
    const what = `has too few: ${mistakes.length} of 3 mistakes`;
    yield {
      file: "spoilers/mistakes.ts",
      what,
      remedy: "Add those that people make",
      advice: true,
    };
  }
  for (const { name, file, lesson, source, verdict: claimed } of mistakes) {
    onStep(name);
    const which = `has ${name}, which `;
    if (!/^.+$/.test(lesson ?? "")) {
      yield { file, what: `${which}has no one-line lesson`, remedy: "Give it one" };
    }
    let verdict = "accepted";
    for (
      let left = SLOW.includes(claimed) ? SLOW_TRIES : 1;
      left > 0 && verdict === "accepted";
      left--
    ) {
      ({ verdict } = await judgeSource(loaded, source));
    }
    if (verdict === "accepted") {
      yield {
        file,
        what: `${which}is accepted`,
        remedy: "Add a generator or a case that catches it",
      };
    } else if (verdict !== claimed && !(SLOW.includes(verdict) && SLOW.includes(claimed))) {
      yield {
        file,
        what: `${which}gets ${verdict}, and claims ${claimed}`,
        remedy: "Mend the mistake, or its claim",
      };
    }
  }
}

/** The folder's own tests, which hold its snapshots. */
export async function* failingTests(
  { problem: { id }, folder }: LoadedProblem,
): AsyncIterable<Defect> {
  if (!isFile(join(folder, "solution_test.ts"))) return;
  const { ok, stdout, stderr } = await deno(["test", "--no-check", `problems/${id}`]);
  if (ok) return;
  const failed = stdout.match(/^(.+) \.\.\. FAILED/m)?.[1] ??
    oneLine((stdout + stderr).match(/^error: .*/m)?.[0] ?? stderr.trim(), 200);
  yield /snapshot/i.test(stdout.slice(stdout.indexOf("ERRORS")))
    ? {
      file: "__snapshots__",
      what: `is stale or missing for "${failed}"`,
      remedy: `Run, and read what changes: deno test -u problems/${id}`,
    }
    : {
      file: "solution_test.ts",
      what: `fails: ${failed}`,
      remedy: `See why: deno test problems/${id}`,
    };
}
