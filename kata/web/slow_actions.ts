/** What the page asks that runs a solution or takes long. Each call has a process of its own. */
import { count } from "@shared/authoring/text/text.ts";
import type { Judged } from "../actions/common/judging.ts";
import { drawInput } from "../actions/draw.ts";
import { gradeTests } from "../actions/grade.ts";
import { importProblem } from "../actions/import.ts";
import { type JudgeEvents, judgeSolution } from "../actions/judge.ts";
import { endMock, startMock } from "../actions/mock.ts";
import { runOwnTests } from "../actions/own_tests.ts";
import { reset } from "../actions/reset.ts";
import { restore } from "../actions/restore.ts";
import { runInput } from "../actions/run.ts";
import { submit } from "../actions/submit.ts";
import { traceSolution } from "../actions/trace.ts";
import type { Trace } from "../languages/trace.ts";
import { cutNotice } from "../trace/run.ts";
import * as show from "./outcomes.ts";
import { kataOf, type KataRequest, languageOf, type Progress } from "./protocol.ts";

/** What a kata's screen keeps: the latest of each. */
export type Results =
  & Partial<Record<"verdict" | "ran" | "tests" | "grade" | "debrief" | "submitted", show.Outcome>>
  & { steps?: show.Outcome & { trace: Trace } };

export type JobRequest = KataRequest & { text?: string; handle?: string };
type Tell = (progress: Progress<Results>) => void;

/** The judge reports every case, and drawing each report would slow it down. */
const PROGRESS_MS = 200;

function eventsFor(tell: Tell): JudgeEvents {
  let toldAt = 0;
  return {
    warn: (warning) => tell({ warning }),
    onProgress(stage, passed): void {
      if (Date.now() - toldAt < PROGRESS_MS) return;
      toldAt = Date.now();
      tell({ status: `${count(passed, "case")} passed (${stage})` });
    },
    onFailure: () => tell({ status: "It fails. Looking for a smaller input" }),
  };
}

export const SLOW_ACTIONS = {
  async judge(request: JobRequest, tell: Tell): Promise<Results> {
    const onVerdict = (judged: Judged): void =>
      tell({ early: { verdict: show.verdictOutcome(judged) }, status: "Running your tests" });
    const { tests } = await judgeSolution(await kataOf(request), { ...eventsFor(tell), onVerdict });
    return { tests: show.testsOutcome(tests) };
  },

  async run(request: JobRequest, tell: Tell): Promise<Results> {
    const kata = await kataOf(request), text = request.text!;
    const result = await runInput({ ...kata, input: { text } }, eventsFor(tell));
    const ran = show.runOutcome(
      result,
      await drawInput(kata.id, text, result.expected ?? undefined),
    );
    tell({ early: { ran }, status: "Running your tests" });
    // They would only run into the same limit.
    const tests = result.verdict.endsWith("-limit") ? undefined : await runOwnTests(kata);
    return { tests: show.testsOutcome(tests) };
  },

  async test(request: JobRequest): Promise<Results> {
    return { tests: show.testsOutcome(await runOwnTests(await kataOf(request))) };
  },

  async grade(request: JobRequest): Promise<Results> {
    return { grade: show.gradeOutcome(await gradeTests(await kataOf(request))) };
  },

  async trace(request: JobRequest, tell: Tell): Promise<Results> {
    const input = { text: request.text! };
    const traced = await traceSolution({ ...await kataOf(request), input }, eventsFor(tell));
    const { trace, answer, verdict } = traced, tone = verdict === "accepted" ? "good" : "bad";
    const rows = show.runRows({ ...traced, actual: answer, prints: "" }, tone);
    return { steps: { tone, title: "", rows, notes: [cutNotice(trace)], trace } };
  },

  async submit(request: JobRequest, tell: Tell): Promise<Results> {
    const { handle } = request, onStep = (status: string): void => tell({ status });
    const kata = await kataOf(request), { warn } = eventsFor(tell);
    const submitted = await submit({ ...kata, handle }, { warn, onStep });
    const verdict = submitted.judged && show.verdictOutcome(submitted.judged);
    return { submitted: show.submitOutcome(submitted), verdict };
  },

  async endMock(_: JobRequest, tell: Tell): Promise<Results> {
    const debrief = await endMock(eventsFor(tell)), { judged, grade } = debrief;
    return {
      debrief: show.debriefOutcome(debrief),
      verdict: judged && show.verdictOutcome(judged),
      tests: judged && show.testsOutcome(judged.tests),
      grade: grade && show.gradeOutcome(grade),
    };
  },

  startMock({ minutes, lang }: { minutes: string; lang: string }) {
    return startMock({ minutes: Number(minutes), lang: languageOf(lang) });
  },

  /** With no number, it begins a clean round. */
  async replace(request: KataRequest & { number?: number }) {
    const kata = await kataOf(request), { number } = request;
    await (number === undefined ? reset(kata) : restore({ id: kata.id, number }));
  },

  import({ text, lang }: { text: string; lang: string }) {
    return importProblem(text, { lang });
  },
};
