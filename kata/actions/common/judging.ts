/** Judges a subject, and records what came of it. `judge`, `stress`, `watch` and `submit` all do. */
import type { Scene } from "@shared/authoring/scene.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { loadPicture } from "../../catalogue/pictures.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { judge, type JudgeOptions } from "../../judge/judge.ts";
import { fullPlan, storedCases } from "../../judge/plan.ts";
import type { Report } from "../../judge/report.ts";
import type { Probe } from "../../judge/trials.ts";
import { savedCasesOf } from "../../practice/counterexamples.ts";
import { isSample, runningMock } from "../../practice/mock.ts";
import { attemptFiles, libraryFiles } from "../../practice/own_files.ts";
import { sourceVersion } from "../../practice/source_version.ts";
import type { Runner } from "../../runners/runner.ts";
import { Cancelled } from "../../system/errors.ts";
import { textOf } from "../../system/files.ts";
import { KATA, practicePath, shown } from "../../system/paths.ts";
import { answersFrom } from "../../judge/answers.ts";
import { generatorStages } from "./generator_program.ts";
import { inlineName, namedCase } from "./named_case.ts";
import { isNamed, type Pass, recordReport, saveCounterexample } from "./recording.ts";
import { languageFlag, requireWritten, type Subject } from "./subject.ts";

/** Past this, a command that holds its input is too long to copy, and the case's name is used. */
const INLINE_BYTES = 600;

export interface JudgingEvents extends Pick<JudgeOptions, "onProgress" | "onFailure"> {
  warn(text: string): void;
  /** Aborting it stops the solution. The run then records nothing, and throws `Cancelled`. */
  signal?: AbortSignal;
}

export interface JudgingOptions extends JudgingEvents, Omit<JudgeOptions, "investigate"> {
  /** The name of the one case to run. Such a run records no verdict. */
  only?: string;
  /** Save the counterexample even if it is doubtful. */
  keep?: boolean;
}

export interface Judged {
  report: Report;
  /** The solution, as the user would name it. Missing for a command. */
  file?: string;
  /** Only the samples ran, since a mock interview is on. */
  isMock: boolean;
  pass?: Pass;
  /** Remarks on what was and was not recorded. */
  advice: string[];
  /** The counterexample, drawn. */
  scene?: Scene;
  /** The name that `--case` takes for it. */
  caseName?: string;
  /** The command that runs it again. */
  replay?: string;
  /** The command that steps through it. */
  trace?: string;
  /** The counterexample as a test for the learner's own `testFile`. */
  test?: string;
  testFile?: string;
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
  name: string | undefined,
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
): string | undefined {
  // A whole program has nothing for a test to call.
  if (!language?.tests || report.clock === "wall") return undefined;
  const { input, expected } = report.counterexample!;
  const existing = textOf(practicePath(loaded.problem.id, language.testFile!)) ?? "";
  return language.tests.testText(loaded, { name, input, output: expected }, existing);
}

async function reportOn(
  loaded: LoadedProblem,
  { against, isAttempt }: Subject,
  runner: Runner,
  { only, keep: _, signal, warn, ...options }: JudgingOptions,
  isMock: boolean,
): Promise<Report> {
  await using answers = await answersFrom(loaded, against);
  const context = { loaded, runner, oracle: answers.oracle };
  const saved = isAttempt || only !== undefined ? savedCases(loaded, against, warn) : [];
  if (only !== undefined) {
    const one = await namedCase(loaded, only, saved);
    const isGiven = [...saved, ...storedCases(loaded)].some(({ name }) => name === one.name);
    const report = await judge(context, [{ name: only, inputs: [one], isGiven }]);
    return { ...report, examplesOnly: false };
  }
  if (isMock) {
    const inputs = [...storedCases(loaded)].filter(isSample);
    return await judge(context, [{ name: "samples", inputs, isGiven: true }]);
  }
  const generated = await generatorStages(loaded, options.hunt, signal);
  const stages = [...fullPlan(loaded, runner, saved), ...generated];
  return await judge(context, stages, { investigate: true, hunt: "short", ...options });
}

/** Throws `Untouched` for an attempt that is still the starter. */
export async function judgeAndRecord(
  loaded: LoadedProblem,
  subject: Subject,
  runner: Runner,
  options: JudgingOptions,
): Promise<Judged> {
  const { problem } = loaded, { id } = problem, { isAttempt, language } = subject;
  const { only, keep = false, signal } = options, isMock = runningMock(id) !== undefined;
  if (only === undefined) requireWritten(problem, subject);
  const source = isAttempt && only === undefined && !isMock
    ? await sourceVersion(sourceFiles(id, subject))
    : undefined;
  if (signal?.aborted) throw new Cancelled();
  signal?.addEventListener("abort", () => runner[Symbol.asyncDispose]());
  const report = await reportOn(loaded, subject, runner, options, isMock);
  if (signal?.aborted) throw new Cancelled();

  const recorded = source ? recordReport(problem, subject, report, source) : { advice: [] };
  const judged: Judged = { report, file: subject.file && shown(subject.file), isMock, ...recorded };
  if (!report.counterexample) return judged;

  const kept = source || keep ? saveCounterexample(loaded, subject, report, keep) : undefined;
  const { input } = report.counterexample, isShort = input.length <= INLINE_BYTES;
  const failed = report.cases.at(-1)!, ownName = isNamed(report) ? failed.name : undefined;
  const caseName = kept ?? only ?? (isShort && !isMock ? inlineName(input) : ownName);
  const replay = printable(`${KATA} ${replayCommand(id, subject, caseName, options)}`);
  const isUnconfirmed = report.doubtful && !kept;
  if (isUnconfirmed && !isSample(failed)) {
    judged.advice.push(
      "This input is not saved. If the statement allows it, keep it with:",
      `  ${replay} --keep`,
    );
  }
  if (keep && kept) judged.advice.push(`Saved as ${kept}.`);
  const canTrace = isAttempt && language?.trace && runner.canBatch && caseName && isShort;
  return {
    ...judged,
    // A picture may show the way to the answer.
    scene: isMock ? undefined : (await loadPicture(loaded))(...problem.parse(input)),
    caseName,
    replay,
    trace: canTrace
      ? printable(`${KATA} trace ${id}${languageFlag(id, language)} --case ${caseName}`)
      : undefined,
    test: isUnconfirmed
      ? undefined
      : testToPaste(loaded, subject, kept ?? only ?? "a counterexample", report),
    testFile: language?.testFile,
  };
}
