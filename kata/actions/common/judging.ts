/** Judges a subject, and records what came of it. `judge`, `stress`, `watch` and `submit` all do. */
import type { Problem } from "@shared/authoring/contract.ts";
import { grouped } from "@shared/authoring/text/text.ts";
import { generatorPrograms } from "../../catalogue/generators.ts";
import {
  folderOf,
  foreignReference,
  isImported,
  type LoadedProblem,
  loadProblem,
  loadProblemFolder,
} from "../../catalogue/problems.ts";
import { answersFrom } from "../../judge/answers.ts";
import { judge, type JudgeOptions } from "../../judge/judge.ts";
import { fullPlan, storedCases } from "../../judge/plan.ts";
import type { Report } from "../../judge/report.ts";
import { savedCases } from "../../practice/counterexamples.ts";
import { isSample, runningMock } from "../../practice/mock.ts";
import { status } from "../../practice/notices.ts";
import { attemptFiles, libraryFiles } from "../../practice/own_files.ts";
import { whenDue } from "../../practice/record.ts";
import { recordVerdict, type SourceVersion, sourceVersion } from "../../practice/verdicts.ts";
import type { Runner } from "../../runners/runner.ts";
import { Cancelled } from "../../system/errors.ts";
import { later } from "../../system/lazy.ts";
import { shown } from "../../system/paths.ts";
import type { FailureAids, RunOptions } from "./failure.ts";
import { requireWritten, type Subject } from "./subject.ts";

/** The judge reports every case, and showing each report would slow it down. */
const STATUS_MS = 100;

export interface JudgingOptions extends RunOptions, Pick<JudgeOptions, "onProgress" | "onFailure"> {
  /** Aborting it stops the solution. The run then records nothing, and throws `Cancelled`. */
  signal?: AbortSignal;
}

export interface Judged extends FailureAids {
  report: Report;
  /** The solution, as the user would name it. Missing for a command. */
  file?: string;
  /** Only the samples ran, since a mock interview is on. */
  isMock: boolean;
  /** A pass that counted. `due` is like "in 3 days". The catalogue's katas take submissions. */
  pass?: { due: string; isInCatalogue: boolean };
}

/** The solution's file, and then the learner's other sources that it could depend on. */
function sourceFiles({ id, file, language }: Subject): string[] {
  const own = [...attemptFiles(id), ...libraryFiles()].sort();
  if (!file || !language) return own;
  const isHelper = (path: string): boolean =>
    path !== file && language.endings.some((ending) => path.endsWith(ending)) &&
    !/[._]test\.\w+$/.test(path);
  return [file, ...own.filter(isHelper)];
}

/** Why a verdict can neither make a pass nor withdraw one, if so. */
function whyItDoesNotCount(problem: Problem, subject: Subject, report: Report): string | undefined {
  const { id, against, timeLimit, language } = subject;
  if (against !== foreignReference(id) && !isImported(id)) {
    return "the answers were not the reference's";
  }
  if (report.examplesOnly) return "only the examples' answers were checked";
  if (report.doubtful) return "the failure is doubtful";
  if (timeLimit === undefined) return undefined;
  // A command may have a longer limit, since the usual one is meant for compiled speed.
  const usual = language?.timeLimitMs(problem) ?? Infinity;
  const [change, favoured] = timeLimit > usual ? ["longer", "accepted"] : ["shorter", "time-limit"];
  if (timeLimit === usual || report.verdict !== favoured) return undefined;
  return `the time limit was ${change} than the problem's`;
}

/** `source` is the solution as it was when it was judged. */
function recordReport(
  problem: Problem,
  subject: Subject,
  report: Report,
  source: SourceVersion,
): Pick<Judged, "advice" | "pass"> {
  const objection = whyItDoesNotCount(problem, subject, report), { id, language } = subject;
  const how = { source, counts: objection === undefined, language: language?.id };
  const { record, isWithdrawn } = recordVerdict(id, report, how);
  if (isWithdrawn) return { advice: ["This same solution had passed, so that pass is withdrawn."] };
  if (report.verdict !== "accepted") return { advice: [] };
  if (objection) return { advice: [`This is not recorded as a pass, since ${objection}.`] };
  return { advice: [], pass: { due: whenDue(record), isInCatalogue: !isImported(id) } };
}

async function reportOn(
  loaded: LoadedProblem,
  { id, against, isAttempt }: Subject,
  runner: Runner,
  { case: name, hunt = "short", signal, onProgress, onFailure }: JudgingOptions,
): Promise<Report> {
  await using answers = await answersFrom(loaded, against);
  const context = { loaded, runner, oracle: answers.oracle };
  const saved = isAttempt || name !== undefined ? savedCases(loaded, against) : [];
  if (name !== undefined) {
    const cases = await later<typeof import("./named_case.ts")>("./named_case.ts", import.meta);
    const one = await cases.namedCase(loaded, name, saved);
    const isGiven = [...saved, ...storedCases(loaded)].some(({ name }) => name === one.name);
    return { ...await judge(context, [{ name, inputs: [one], isGiven }]), examplesOnly: false };
  }
  if (runningMock(id)) {
    const inputs = [...storedCases(loaded)].filter(isSample);
    return await judge(context, [{ name: "samples", inputs, isGiven: true }]);
  }
  let shownAt = 0;
  function onCase(stage: string, passed: number): void {
    onProgress?.(stage, passed);
    if (Date.now() - shownAt < STATUS_MS) return;
    shownAt = Date.now();
    status(`Judging: ${stage}, ${grouped(passed)} passed`);
  }
  const stages = fullPlan(loaded, runner, saved);
  if (generatorPrograms(loaded.folder).length > 0) {
    type Generators = typeof import("./generator_program.ts");
    const { generatorStages } = await later<Generators>("./generator_program.ts", import.meta);
    stages.push(...await generatorStages(loaded, hunt, signal));
  }
  return await judge(context, stages, { investigate: true, hunt, onProgress: onCase, onFailure });
}

/** Throws `Untouched` for an attempt that is still the starter. */
export async function judgeSubject(
  subject: Subject,
  options: JudgingOptions = {},
  folder: string = folderOf(subject.id),
): Promise<Judged> {
  const { id, file } = subject, { signal } = options, problem = await loadProblem(id, folder);
  const isWhole = options.case === undefined, isMock = runningMock(id) !== undefined;
  if (isWhole) requireWritten(problem, subject);
  const isRecorded = subject.isAttempt && isWhole && !isMock;
  const source = isRecorded && await sourceVersion(sourceFiles(subject));
  await using runner = await subject.start(problem);
  const loaded = await loadProblemFolder(id, folder);
  if (signal?.aborted) throw new Cancelled();
  signal?.addEventListener("abort", () => runner[Symbol.asyncDispose]());
  const report = await reportOn(loaded, subject, runner, options);
  if (signal?.aborted) throw new Cancelled();

  const recorded = source ? recordReport(problem, subject, report, source) : { advice: [] };
  const judged = { report, file: file && shown(file), isMock, ...recorded };
  if (!report.counterexample) return judged;
  const { followUp } = await later<typeof import("./failure.ts")>("./failure.ts", import.meta);
  const run = { ...options, isRecorded, isMock, isFunction: runner.canBatch };
  const aids = await followUp(loaded, subject, report, run);
  return { ...judged, ...aids, advice: [...judged.advice, ...aids.advice] };
}
