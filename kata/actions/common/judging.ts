/** Judges a subject, and records what came of it. `judge`, `stress`, `watch` and `submit` all do. */
import { printable } from "@shared/authoring/text/text.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { judge, type JudgeOptions } from "../../judge/judge.ts";
import { fullPlan, storedCases } from "../../judge/plan.ts";
import type { Report } from "../../judge/report.ts";
import type { Probe } from "../../judge/trials.ts";
import { savedCasesOf } from "../../practice/counterexamples.ts";
import { attemptFiles, libraryFiles } from "../../practice/own_files.ts";
import { sourceVersion } from "../../practice/source_version.ts";
import type { Runner } from "../../runners/runner.ts";
import { textOf } from "../../system/files.ts";
import { KATA, practicePath } from "../../system/paths.ts";
import { answersFrom } from "./answers.ts";
import { generatorStages } from "./generator_program.ts";
import { inlineName, namedCase } from "./named_case.ts";
import { isNamed, recordReport, saveCounterexample } from "./recording.ts";
import { languageFlag, type Subject } from "./subject.ts";

/** Past this, a command that holds its input is too long to copy, and the case's name is used. */
const INLINE_BYTES = 600;

export interface JudgingOptions extends Omit<JudgeOptions, "investigate"> {
  /** The name of the one case to run. Such a run records no verdict. */
  only?: string;
  /** Save the counterexample even if it is doubtful. */
  keep?: boolean;
  /** Once it is aborted, the run is stale, and records nothing. */
  signal?: AbortSignal;
  warn(text: string): void;
}

export interface Judged {
  report: Report;
  /** The command that runs the counterexample again. */
  replay: string | null;
  /** The command that steps through it. */
  trace: string | null;
  /** The name that `--case` takes for it. */
  caseName: string | null;
  /** The counterexample, as a test for the learner's own file. */
  test: string | null;
  /** What to do next. */
  advice: string[];
}

/** The learner's saved inputs. Their saved answers count only where nothing else knows any. */
export function savedCases(
  loaded: LoadedProblem,
  against: string | undefined,
  warn: (text: string) => void,
): Probe[] {
  const saved = savedCasesOf(loaded, warn);
  return loaded.reference || against ? saved.map(({ name, args }) => ({ name, args })) : saved;
}

/** The solution's file, and then the learner's other sources that it could depend on. */
function sourceFiles(id: string, { file, language }: Subject): string[] {
  const own = [...attemptFiles(id), ...libraryFiles()].sort();
  if (!file || !language) return own;
  const isHelper = (path: string): boolean =>
    path !== file && language.endings.some((ending) => path.endsWith(ending)) &&
    !/[._]test\.\w+$/.test(path);
  return [file, ...own.filter(isHelper)];
}

function replayCommand(
  id: string,
  { words }: Subject,
  name: string | null,
  { hunt }: JudgeOptions,
): string {
  if (name) return `judge ${id}${words} --case ${name}`;
  // With no name to give, the whole run is the replay: it finds the same input again.
  if (typeof hunt === "object") {
    return `stress ${id}${words} --seed ${hunt.seed} --seconds ${hunt.seconds}`;
  }
  return `${hunt === "long" ? "stress" : "judge"} ${id}${words}`;
}

function testToPaste(
  loaded: LoadedProblem,
  { language }: Subject,
  name: string,
  report: Report,
): string | null {
  const { input, expected } = report.counterexample!, stored = { name, input, output: expected };
  if (report.clock === "wall") return null; // A whole program has nothing for a test to call.
  if (!language?.tests) return language?.statementsFor?.(loaded.problem, stored) ?? null;
  const existing = textOf(practicePath(loaded.problem.id, language.testFile!)) ?? "";
  return language.tests.testText(loaded, stored, existing) ?? null;
}

export async function judgeAndRecord(
  loaded: LoadedProblem,
  subject: Subject,
  runner: Runner,
  { only, keep = false, signal, warn, ...options }: JudgingOptions,
): Promise<Judged> {
  const { id } = loaded.problem, { against, isAttempt, language } = subject;
  const source = isAttempt && only === undefined
    ? await sourceVersion(sourceFiles(id, subject))
    : undefined;
  await using answers = await answersFrom(loaded, against);
  const saved = isAttempt || only !== undefined ? savedCases(loaded, against, warn) : [];
  const context = { loaded, runner, oracle: answers.oracle };
  let report: Report;
  if (only === undefined) {
    const generated = await generatorStages(loaded, options.hunt, signal);
    report = await judge(context, [...fullPlan(loaded, runner, saved), ...generated], {
      investigate: true,
      hunt: "short",
      ...options,
    });
  } else {
    const one = await namedCase(loaded, only, saved);
    const isGiven = [...saved, ...storedCases(loaded)].some(({ name }) => name === one.name);
    report = {
      ...await judge(context, [{ name: only, inputs: [one], isGiven }]),
      examplesOnly: false,
    };
  }

  const isCurrent = !signal?.aborted;
  const advice = source && isCurrent ? recordReport(loaded, subject, report, source) : [];
  const kept = (source || keep) && isCurrent
    ? saveCounterexample(loaded, subject, report, keep)
    : undefined;
  if (!report.counterexample) {
    return { report, replay: null, trace: null, caseName: null, test: null, advice };
  }

  const { input } = report.counterexample, isShort = input.length <= INLINE_BYTES;
  const caseName = kept ?? only ??
    (isShort ? inlineName(input) : isNamed(report) ? report.cases.at(-1)!.name : null);
  const replay = printable(`${KATA} ${replayCommand(id, subject, caseName, options)}`);
  const isUnconfirmed = report.doubtful && !kept;
  if (isUnconfirmed && !report.cases.at(-1)!.name.startsWith("sample-")) {
    advice.push(
      "This input is not saved. If the statement allows it, keep it with:",
      `  ${replay} --keep`,
    );
  }
  if (keep && kept) advice.push(`Saved as ${kept}.`);
  const canTrace = isAttempt && language?.trace && runner.canBatch && caseName && isShort;
  return {
    report,
    replay,
    trace: canTrace
      ? printable(`${KATA} trace ${id}${languageFlag(id, language)} --case ${caseName}`)
      : null,
    caseName,
    test: isUnconfirmed
      ? null
      : testToPaste(loaded, subject, kept ?? only ?? "a counterexample", report),
    advice,
  };
}
