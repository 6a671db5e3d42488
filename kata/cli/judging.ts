/** Judges a subject, and records what came of it. `judge`, `stress`, `watch` and `submit` all do. */
import { UNKNOWN } from "@shared/authoring/output.ts";
import { printable } from "@shared/authoring/text.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { judge, type JudgeOptions } from "../judge/judge.ts";
import { referenceOracle, RivalOracle } from "../judge/oracle.ts";
import { fullPlan } from "../judge/plan.ts";
import { fullSizeMs, type Report } from "../judge/report.ts";
import type { Probe } from "../judge/trials.ts";
import { counterexamplesOf, keepCounterexample } from "../practice/counterexamples.ts";
import { OWN_TEST } from "../practice/places.ts";
import { recordVerdict } from "../practice/rounds.ts";
import { whenDue } from "../practice/standing.ts";
import { testToPaste } from "../languages/typescript/testing/test_text.ts";
import { moduleLimitOf, type Runner } from "../runners/runner.ts";
import { Sandbox } from "../languages/typescript/sandbox.ts";
import { textOf } from "../system/files.ts";
import { KATA, practicePath, shown } from "../system/paths.ts";
import { inlineName, namedCase } from "./named_case.ts";
import type { Subject } from "./subject.ts";

/** Past this, a command that holds its input is too long to copy, and the case's name is used. */
const INLINE_BYTES = 600;
/** A too-slow input larger than this is not saved, if its name brings it back. */
const KEPT_BYTES = 2000;

export interface JudgingOptions extends Omit<JudgeOptions, "investigate"> {
  /** The name of the one case to run. Such a run records nothing. */
  only?: string;
  /** Once it is aborted, the run is stale, and records nothing. */
  signal?: AbortSignal;
  warn(text: string): void;
}

export interface Judged {
  report: Report;
  /** The command that runs the counterexample again. */
  replay: string | null;
  /** The counterexample, as a test for the learner's own file. */
  test: string | null;
  /** What to do next. */
  advice: string[];
}

/** The learner's saved inputs. Their saved answers count only where nothing else knows any. */
export function savedCases(
  loaded: LoadedProblem,
  subject: Subject,
  warn: (text: string) => void,
): Probe[] {
  const saved = counterexamplesOf(loaded.problem, warn);
  return loaded.reference || subject.against
    ? saved.map(({ name, args }) => ({ name, args }))
    : saved;
}

function nextSteps({ problem: { id }, reference }: LoadedProblem, { file }: Subject): string[] {
  return [
    ...(reference ? [`hint ${id} --editorial`] : []),
    ...(reference && file ? [`bench ${id}`, `submit ${id} --handle <your GitHub name>`] : []),
    "start",
  ].map((words) => `  ${KATA} ${words}`);
}

/** A command may have a longer limit, since the usual one is meant for compiled speed. */
function whyNoPass({ problem, reference }: LoadedProblem, subject: Subject): string | undefined {
  if (reference && subject.against) return "the answers were not the reference's";
  const isLonger = (subject.timeLimit ?? 0) > moduleLimitOf(problem);
  if (isLonger && subject.file) return "the time limit was longer than the problem's";
}

/** A generated case that its name brings back. One that the hunt made has no such name. */
const isNamed = ({ cases }: Report): boolean => !/^hunt-\d+$/.test(cases.at(-1)!.name);

/** Saves the counterexample or the pass. Returns the counterexample's name, and the advice. */
function record(
  loaded: LoadedProblem,
  subject: Subject,
  report: Report,
): [string | undefined, string[]] {
  const { problem, reference } = loaded, { verdict, counterexample } = report;
  const objection = verdict === "accepted" ? whyNoPass(loaded, subject) : undefined;
  const isPass = verdict === "accepted" && !objection;
  const recorded = recordVerdict(problem.id, verdict, isPass ? fullSizeMs(report) : undefined);
  if (objection) return [undefined, [`This is not recorded as a pass, since ${objection}.`]];
  if (isPass) {
    return [undefined, [`Due again ${whenDue(recorded)}. Next:`, ...nextSteps(loaded, subject)]];
  }
  if (!counterexample) return [undefined, []];
  const { input, expected } = counterexample;
  if (verdict.endsWith("-limit") && input.length > KEPT_BYTES && isNamed(report)) {
    return [undefined, []];
  }
  const answer = reference && subject.against ? reference(problem.parse(input)) : expected;
  return [keepCounterexample(problem.id, input, answer || UNKNOWN), []];
}

export async function judgeAndRecord(
  loaded: LoadedProblem,
  subject: Subject,
  runner: Runner,
  { only, signal, warn, ...options }: JudgingOptions,
): Promise<Judged> {
  const { problem } = loaded, { against, isAttempt, words } = subject;
  await using rival = against === undefined ? undefined : new Sandbox(problem, against);
  const oracle = rival ? new RivalOracle(loaded, rival, shown(against!)) : referenceOracle(loaded);
  const saved = isAttempt || only !== undefined ? savedCases(loaded, subject, warn) : [];
  const context = { loaded, runner, oracle };
  const report = only === undefined
    ? await judge(context, fullPlan(loaded, runner, saved), {
      investigate: true,
      hunt: "short",
      ...options,
    })
    : await judge(context, [{ name: only, inputs: [await namedCase(loaded, only, saved)] }]);

  const records = isAttempt && only === undefined && !signal?.aborted;
  const [kept, advice] = records ? record(loaded, subject, report) : [undefined, []];
  if (!report.counterexample) return { report, replay: null, test: null, advice };
  const { input, expected } = report.counterexample;
  const stored = { name: only ?? kept ?? "a counterexample", input, output: expected };
  const ownTests = textOf(practicePath(problem.id, OWN_TEST)) ?? "";
  const name = only ?? kept ??
    (input.length <= INLINE_BYTES
      ? inlineName(input)
      : isNamed(report) && report.cases.at(-1)!.name);
  const { hunt } = options, target = `${problem.id}${words}`;
  // With no name to give, the whole run is the replay: it finds the same input again.
  const command = name
    ? `judge ${target} --case ${name}`
    : typeof hunt === "object"
    ? `stress ${target} --seed ${hunt.seed} --seconds ${hunt.seconds}`
    : `${hunt === "long" ? "stress" : "judge"} ${target}`;
  return {
    report,
    replay: printable(`${KATA} ${command}`),
    test: subject.file && testToPaste(loaded, stored, ownTests) || null,
    advice,
  };
}
