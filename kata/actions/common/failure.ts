/** Saves a counterexample, and gives the learner ways to see it, run it again and test for it. */
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import type { Scene } from "@shared/authoring/scene.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { loadPicture } from "../../catalogue/pictures.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import type { JudgeOptions } from "../../judge/judge.ts";
import type { Report } from "../../judge/report.ts";
import { keepCounterexample } from "../../practice/counterexamples.ts";
import { isSample } from "../../practice/mock.ts";
import { textOf } from "../../system/files.ts";
import { KATA, practicePath } from "../../system/paths.ts";
import { inlineName } from "./named_case.ts";
import { languageFlag, type Subject } from "./subject.ts";

/** Past this, a command that holds its input is too long to copy, and the case's name is used. */
const INLINE_BYTES = 600;
/** An input that broke a limit is not saved above this size, if its name brings it back. */
const KEPT_BYTES = 2000;

export interface RunOptions extends Pick<JudgeOptions, "hunt"> {
  /** The name of the one case to run. Such a run records no verdict. */
  case?: string;
  /** Save the counterexample even if it is doubtful. */
  keep?: boolean;
}

export interface FailureAids {
  /** Remarks on what was and was not recorded. */
  advice: string[];
  /** The counterexample, drawn. */
  scene?: Scene;
  /** The command that runs it again. */
  replay?: string;
  /** The command that steps through it. */
  trace?: string;
  /** The counterexample as a test for the learner's own `testFile`. */
  test?: string;
  testFile?: string;
}

/** With no case to name, the whole run is the replay: it finds the same input again. */
function replayCommand({ id, words }: Subject, { case: name, hunt }: RunOptions): string {
  if (name) return `judge ${id}${words} --case ${name}`;
  if (typeof hunt !== "object") return `${hunt === "long" ? "stress" : "judge"} ${id}${words}`;
  return `stress ${id}${words} --seed ${hunt.seed} --seconds ${hunt.seconds}`;
}

export async function followUp(
  loaded: LoadedProblem,
  subject: Subject,
  { counterexample, cases, verdict, doubtful, clock }: Report,
  run: RunOptions & { isRecorded: boolean; isMock: boolean; isFunction: boolean },
): Promise<FailureAids> {
  const { id, language, against } = subject, { input, expected } = counterexample!;
  const args = loaded.problem.parse(input), failed = cases.at(-1)!;
  // The hunt made its cases for this solution, so their names do not bring them back.
  const ownName = /^hunt-\d+$/.test(failed.name) ? undefined : failed.name;
  const isBulky = verdict.endsWith("-limit") && input.length > KEPT_BYTES && ownName;
  const isKept = run.keep || (run.isRecorded && !doubtful && !isBulky);
  const answer = (isKept && against ? loaded.reference?.(args) : undefined) ?? expected;
  const name = isKept ? keepCounterexample(id, input, answer || UNKNOWN) : run.case;

  const isShort = input.length <= INLINE_BYTES, isUnconfirmed = doubtful && !isKept;
  const caseName = name ?? (isShort && !run.isMock ? inlineName(input) : ownName);
  const replay = printable(`${KATA} ${replayCommand(subject, { ...run, case: caseName })}`);
  const aids: FailureAids = { replay, advice: run.keep ? [`Saved as ${name}.`] : [] };
  if (isUnconfirmed && !isSample(failed)) {
    const remark = "This input is not saved. If the statement allows it, keep it with:";
    aids.advice = [remark, `  ${replay} --keep`];
  }
  // A picture may show the way to the answer.
  if (!run.isMock) aids.scene = (await loadPicture(loaded))(...args);
  if (subject.isAttempt && language?.trace && run.isFunction && caseName && isShort) {
    aids.trace = printable(`${KATA} trace ${id}${languageFlag(id, language)} --case ${caseName}`);
  }
  // A whole program has nothing for a test to call.
  if (!language?.tests || clock === "wall" || isUnconfirmed) return aids;
  const { tests, testFile } = language, existing = textOf(practicePath(id, testFile!)) ?? "";
  const stored = { name: name ?? "a counterexample", input, output: expected };
  return { ...aids, testFile, test: tests.testText(loaded, stored, existing) };
}
