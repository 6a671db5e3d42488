/** The actions' results in the one form that the page shows, as `cli/` turns them into lines. */
import { type Content, type Html, tag } from "@shared/authoring/drawing/markup.ts";
import type { Scene } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import type { Judged } from "../actions/common/judging.ts";
import type { Debrief } from "../actions/mock.ts";
import type { RunResult } from "../actions/run.ts";
import type { Submitted } from "../actions/submit.ts";
import type { Grade } from "../grade/grade.ts";
import type { TestFailure, TestRun } from "../languages/language.ts";
import type { Trace } from "../languages/trace.ts";
import { duration } from "../system/amounts.ts";
import { endingFields, field, notes, runFields, type Tone } from "../trace/fields.ts";
import { cutNotice, type TracedRun } from "../trace/run.ts";
import { curvesSvg } from "./curves.ts";
import { sceneHtml } from "./scene_html.ts";

export interface Outcome {
  tone: Tone;
  title: string;
  detail?: string;
  /** Markdown. */
  lesson?: string | null;
  picture?: Html;
  body?: Html;
  /** The line to mark in the editor. */
  line?: number | null;
  /** An input to step through, and its test for the learner's file. */
  input?: string;
  test?: string;
  trace?: Trace;
}

const bodyOf = (...content: Content[]): Html => tag("div.fields.row", content);
const inWords = (verdict: string): string => verdict.replace("-", " ");

function passOutcome({ report, isMock, pass, advice }: Judged): Outcome {
  const { cases, passed, examplesOnly, followUp } = report;
  const slowest = duration(cases.reduce((most, { ms }) => Math.max(most, ms), 0));
  const body = bodyOf(notes(...report.notes, ...advice, pass && `Due again ${pass.due}.`));
  if (isMock) {
    return { tone: "good", title: "The samples pass", detail: "The verdict comes at the end." };
  }
  if (examplesOnly) return { tone: "warn", title: "Unchecked", body };
  const detail = `${count(passed, "case")}, the slowest in ${slowest}`;
  return { tone: "good", title: "Accepted", detail, body, lesson: followUp };
}

export function verdictOutcome(judged: Judged): Outcome {
  const { report, scene, test, trace, advice } = judged;
  if (report.verdict === "accepted") return passOutcome(judged);
  const { verdict, counterexample, doubtful, curve, mistake, passed, shrunkFrom } = report;
  const tone = doubtful ? "warn" : "bad";
  const doubt = doubtful && "The statement may rule out this input, or allow this answer.";
  const fields = !curve && runFields({ ...report, ...counterexample }, tone);
  const origin = shrunkFrom ? `, and shrunk from ${count(shrunkFrom.bytes, "byte")}` : "";
  return {
    tone,
    title: inWords(doubtful ? `doubtful ${verdict}` : verdict),
    detail: report.growth ?? (passed > 0 ? `after ${count(passed, "case")} passed${origin}` : ""),
    lesson: mistake && `**Likely mistake:** ${mistake}`,
    picture: curve ? curvesSvg(curve) : scene && sceneHtml(scene),
    body: bodyOf(fields, notes(doubt, report.outline, ...report.notes, ...advice)),
    line: (report.error ?? curve)?.line,
    input: trace && counterexample!.input,
    test,
  };
}

export function runOutcome(ran: RunResult, scene: Scene): Outcome {
  const { verdict, expected, input, error, ms } = ran;
  const tone = verdict !== "accepted" ? "bad" : expected === null ? "warn" : "good";
  return {
    tone,
    title: { bad: inWords(verdict), warn: "Nothing knows the answer", good: "Right" }[tone],
    detail: error ? undefined : duration(ms),
    body: bodyOf(runFields({ ...ran, input: undefined }, tone)),
    picture: sceneHtml(scene),
    line: error?.line,
    input,
  };
}

export function stepsOutcome(run: TracedRun): Outcome {
  const { trace } = run, body = bodyOf(endingFields(run), notes(cutNotice(trace)));
  return { tone: run.verdict === "accepted" ? "good" : "bad", title: "", body, trace };
}

function failureFields(failures: TestFailure[]): Content {
  return failures.map(({ name, line, message, prints }) =>
    field(line ? `${name}, at line ${line}` : name, `${message}\n${prints}`, "bad")
  );
}

export function testsOutcome(run: TestRun | undefined): Outcome {
  if (!run) return { tone: "warn", title: "No tests ran" };
  const { passed, failures, partial, prints } = run, failed = failures.length;
  const fields = failed > 0 ? failureFields(failures) : field("Output", prints);
  return {
    tone: failed > 0 ? "bad" : passed > 0 && !partial ? "good" : "warn",
    title: `${failed > 0 ? `${failed} failed, ` : ""}${passed} passed`,
    body: bodyOf(fields, notes(partial && ".only kept any others from running.")),
    line: failures.find(({ file }) => /my_test\.\w+$/.test(file ?? ""))?.line,
  };
}

export function gradeOutcome({ wrong, caught, total, nudge, outOfBounds }: Grade): Outcome {
  const body = bodyOf(
    failureFields(wrong),
    notes(outOfBounds && `An input that the statement rules out catches nothing: ${outOfBounds}`),
  );
  if (wrong.length > 0) return { tone: "bad", title: "These fail on a right solution too", body };
  return {
    tone: caught === total && total > 0 ? "good" : "warn",
    title: `Your tests catch ${caught} of ${count(total, "wrong solution")}`,
    lesson: nudge && `**One that got through:** ${nudge}`,
    body,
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
    body: bodyOf(
      field("Time", time, takenMs > 60_000 * minutes ? "bad" : undefined),
      field("Pattern", editorial.pattern),
      field("Expected growth", acceptedTime),
      notes(whyNotJudged, isWrong && judged!.tests && `Your tests ${own}.`),
    ),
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
  const link = { href: push?.address ?? "", target: "_blank", rel: "noreferrer" };
  const body = bodyOf(
    checks.map(({ name, complaint }) => field(name, complaint, "bad")),
    field("The edit", edit),
    field("Add your fork", push?.state === "no-remote" && "git remote add origin <address>"),
    field("Push it, in a terminal", push?.command),
    link.href && tag("a.whole", "Then open the pull request", link),
  );
  return { tone: title === "Not committed" ? "bad" : "good", title, detail, body };
}
