/** The actions' results in the one form that the page shows, as `cli/` turns them into lines. */
import type { Scene } from "@shared/authoring/scene.ts";
import { count, printable } from "@shared/authoring/text/text.ts";
import type { Judged } from "../actions/common/judging.ts";
import type { Debrief } from "../actions/mock.ts";
import type { RunResult } from "../actions/run.ts";
import type { Submitted } from "../actions/submit.ts";
import type { Grade } from "../grade/grade.ts";
import type { Curve } from "../judge/report.ts";
import type { TestFailure, TestRun } from "../languages/language.ts";
import { duration } from "../system/amounts.ts";
import { sceneHtml } from "./scene_html.ts";

export type Tone = "good" | "bad" | "warn";
export type Field = { label: string; text: string; tone?: Tone };

export interface Outcome {
  tone: Tone;
  title: string;
  detail?: string;
  /** Markdown. */
  lesson?: string | null;
  /** The fields of a row stand side by side. */
  rows?: Field[][];
  notes?: (string | null | undefined | false)[];
  /** HTML. */
  picture?: string;
  curve?: Curve | null;
  /** The line to mark in the editor. */
  line?: number | null;
  /** An input to step through, and its test for the learner's file. */
  input?: string;
  test?: string;
  address?: string;
}

const SHOWN_CHARACTERS = 3000;

function field(label: string, text: string | null | undefined, tone?: Tone): Field[] {
  if (!text) return [];
  const rest = text.length > SHOWN_CHARACTERS ? "…" : "";
  return [{ label, text: printable(text.slice(0, SHOWN_CHARACTERS)).trimEnd() + rest, tone }];
}

const inWords = (verdict: string): string => verdict.replace("-", " ");

type Run = Partial<Pick<RunResult, "input" | "expected" | "actual" | "prints">> & {
  error?: { message: string; line?: number | null } | null;
};

export function runRows({ input, expected, actual, error, prints }: Run, tone: Tone): Field[][] {
  const own = error
    ? field(error.line ? `Error at line ${error.line}` : "Error", error.message, "bad")
    : field("Actual", actual || "(nothing)", tone);
  const given = field("Input", input), answers = [...field("Expected", expected, "good"), ...own];
  const isShort = [...given, ...answers].every(({ text }) => text.length <= 40);
  return [...isShort ? [[...given, ...answers]] : [given, answers], field("Prints", prints)];
}

function passOutcome({ report, isMock, pass, advice }: Judged): Outcome {
  const { cases, passed, examplesOnly, followUp } = report;
  const slowest = duration(cases.reduce((most, { ms }) => Math.max(most, ms), 0));
  const notes = [...report.notes, ...advice, pass && `Due again ${pass.due}.`];
  if (isMock) {
    return { tone: "good", title: "The samples pass", detail: "The verdict comes at the end." };
  }
  if (examplesOnly) return { tone: "warn", title: "Unchecked", notes };
  const detail = `${count(passed, "case")}, the slowest in ${slowest}`;
  return { tone: "good", title: "Accepted", detail, notes, lesson: followUp };
}

export function verdictOutcome(judged: Judged): Outcome {
  const { report, scene, test, trace, advice } = judged;
  if (report.verdict === "accepted") return passOutcome(judged);
  const { verdict, counterexample, doubtful, curve, mistake, passed, shrunkFrom } = report;
  const tone = doubtful ? "warn" : "bad";
  const doubt = doubtful && "The statement may rule out this input, or allow this answer.";
  const origin = shrunkFrom ? `, and shrunk from ${count(shrunkFrom.bytes, "byte")}` : "";
  return {
    tone,
    title: inWords(doubtful ? `doubtful ${verdict}` : verdict),
    detail: report.growth ?? (passed > 0 ? `after ${count(passed, "case")} passed${origin}` : ""),
    lesson: mistake && `**Likely mistake:** ${mistake}`,
    rows: curve ? [] : runRows({ ...report, ...counterexample }, tone),
    notes: [doubt, report.difference, report.outline, ...report.notes, ...advice],
    picture: scene && sceneHtml(scene),
    curve,
    line: (report.error ?? curve)?.line,
    input: trace && counterexample!.input,
    test,
  };
}

export function runOutcome(ran: RunResult, scene: Scene): Outcome {
  const { verdict, expected, input, error, ms } = ran;
  const [tone, title]: [Tone, string] = verdict !== "accepted"
    ? ["bad", inWords(verdict)]
    : expected === null
    ? ["warn", "Nothing knows the answer"]
    : ["good", "Right"];
  const rows = runRows({ ...ran, input: undefined }, tone),
    detail = error ? undefined : duration(ms);
  return {
    tone,
    title,
    detail,
    rows,
    notes: [ran.difference],
    picture: sceneHtml(scene),
    line: error?.line,
    input,
  };
}

function failureRows(failures: TestFailure[]): Field[][] {
  return failures.map(({ name, line, message, prints }) =>
    field(line ? `${name}, at line ${line}` : name, `${message}\n${prints}`, "bad")
  );
}

export function testsOutcome(run: TestRun | undefined): Outcome {
  if (!run) return { tone: "warn", title: "No tests ran" };
  const { passed, failures, partial, prints } = run, failed = failures.length;
  return {
    tone: failed > 0 ? "bad" : passed > 0 && !partial ? "good" : "warn",
    title: `${failed > 0 ? `${failed} failed, ` : ""}${passed} passed`,
    notes: [partial && ".only kept any others from running."],
    rows: failed > 0 ? failureRows(failures) : [field("Output", prints)],
    line: failures.find(({ file }) => /my_test\.\w+$/.test(file ?? ""))?.line,
  };
}

export function gradeOutcome({ wrong, caught, total, nudge, outOfBounds }: Grade): Outcome {
  if (wrong.length > 0) {
    return { tone: "bad", title: "These fail on a right solution too", rows: failureRows(wrong) };
  }
  return {
    tone: caught === total && total > 0 ? "good" : "warn",
    title: `Your tests catch ${caught} of ${count(total, "wrong solution")}`,
    lesson: nudge && `**One that got through:** ${nudge}`,
    notes: [outOfBounds && `An input that the statement rules out catches nothing: ${outOfBounds}`],
  };
}

export function debriefOutcome(
  { judged, whyNotJudged, takenMs, minutes, editorial, acceptedTime }: Debrief,
): Outcome {
  const verdict = judged?.report.verdict, isWrong = /wrong|runtime/.test(verdict ?? "");
  const own = judged?.tests?.failures.length ? "fail on your solution too" : "missed this fault";
  const time = `${duration(takenMs)} of ${minutes} min`;
  return {
    tone: verdict === "accepted" ? "good" : "bad",
    title: inWords(verdict ?? "No verdict"),
    rows: [[
      ...field("Time", time, takenMs > 60_000 * minutes ? "bad" : undefined),
      ...field("Pattern", editorial.pattern),
      ...field("Expected growth", acceptedTime),
    ]],
    notes: [whyNotJudged, isWrong && judged!.tests && `Your tests ${own}.`],
  };
}

export function submitOutcome({ outcome, checks, path, branch, edit, push }: Submitted): Outcome {
  const [title, detail] = {
    failed: ["Not committed", "A check or the judge failed."],
    edited: ["Not committed", `Someone has edited ${path}, and your attempt lacks the edit.`],
    committed: ["Committed", `${path}, on ${branch}`],
    unchanged: ["Committed already", `on ${branch}`],
    merged: ["Merged already", "There is nothing to push."],
  }[outcome];
  const rows = [
    ...checks.map(({ name, complaint }) => field(name, complaint, "bad")),
    field("The edit", edit),
    field("Add your fork", push?.state === "no-remote" ? "git remote add origin <address>" : ""),
    field("Push it, in a terminal", push?.command),
  ];
  return {
    tone: /failed|edited/.test(outcome) ? "bad" : "good",
    title,
    detail,
    rows,
    address: push?.address,
  };
}
