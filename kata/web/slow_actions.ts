/** What the page asks that runs a solution or takes long. Each call has a process of its own. */
import { drawInput } from "../actions/draw.ts";
import { gradeTests } from "../actions/grade.ts";
import { importProblem } from "../actions/import.ts";
import { judgeSolution } from "../actions/judge.ts";
import { endMock, startMock } from "../actions/mock.ts";
import { runOwnTests } from "../actions/own_tests.ts";
import { reset } from "../actions/reset.ts";
import { restore } from "../actions/restore.ts";
import { runInput } from "../actions/run.ts";
import { submit } from "../actions/submit.ts";
import { traceSolution } from "../actions/trace.ts";
import * as show from "./outcomes.ts";
import { type Kata, send } from "./protocol.ts";

/** What a kata's screen keeps: the latest of each. */
export type Results = Partial<
  Record<"verdict" | "ran" | "steps" | "tests" | "grade" | "debrief" | "submitted", show.Outcome>
>;
type Fields = Record<string, string>;

/** The learner's own tests end later than the verdict. */
const sendEarly = (early: Results): void => send({ early, status: "Running your tests" });

export const SLOW_ACTIONS = {
  async judge(kata: Kata): Promise<Results> {
    const { tests } = await judgeSolution(kata, {
      onFailure: () => send({ status: "It fails. Looking for a smaller input" }),
      onVerdict: (judged) => sendEarly({ verdict: show.verdictOutcome(judged) }),
    });
    return { tests: show.testsOutcome(tests) };
  },

  async run(kata: Kata, { text }: Fields): Promise<Results> {
    const result = await runInput({ ...kata, input: { text } });
    const scene = await drawInput(kata.id, text, result.expected ?? undefined);
    sendEarly({ ran: show.runOutcome(result, scene) });
    // They would only run into the same limit.
    const tests = result.verdict.endsWith("-limit") ? undefined : await runOwnTests(kata);
    return { tests: show.testsOutcome(tests) };
  },

  async test(kata: Kata): Promise<Results> {
    return { tests: show.testsOutcome(await runOwnTests(kata)) };
  },

  async grade(kata: Kata): Promise<Results> {
    return { grade: show.gradeOutcome(await gradeTests(kata)) };
  },

  async trace(kata: Kata, { text }: Fields): Promise<Results> {
    return { steps: show.stepsOutcome(await traceSolution({ ...kata, input: { text } })) };
  },

  async submit(kata: Kata, { handle }: Fields): Promise<Results> {
    const submitted = await submit({ ...kata, handle });
    const verdict = submitted.judged && show.verdictOutcome(submitted.judged);
    return { submitted: show.submitOutcome(submitted), verdict };
  },

  async endMock(): Promise<Results> {
    const debrief = await endMock(), { judged, grade } = debrief;
    return {
      debrief: show.debriefOutcome(debrief),
      verdict: judged && show.verdictOutcome(judged),
      tests: judged && show.testsOutcome(judged.tests),
      grade: grade && show.gradeOutcome(grade),
    };
  },

  reset,
  restore: ({ id }: Kata, { number }: { number: number }) => restore({ id, number }),
  startMock: ({ lang }: Kata, { minutes }: Fields) => startMock({ minutes: Number(minutes), lang }),
  import: ({ lang }: Kata, { text }: Fields) => importProblem(text, { lang }),
};
