/** A mock interview: one kata against the clock, with no help, and one verdict at the end. */
import { loadProblem } from "../catalogue/problems.ts";
import type { Grade } from "../grade/grade.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { layOutAttempt } from "../practice/attempt.ts";
import { attemptLanguage, chooseLanguage, usualLanguage } from "../practice/language_choice.ts";
import { ending, runningMock, saveMock } from "../practice/mock.ts";
import { notice } from "../practice/notices.ts";
import { attemptPath } from "../practice/places.ts";
import type { Mock } from "../practice/preparation.ts";
import { DAY_MS } from "../practice/record.ts";
import { changeAttempt } from "../practice/rounds.ts";
import { minutesFor } from "../practice/schedule.ts";
import { inSet, type Standing, standings } from "../practice/standing.ts";
import { explained, Untouched, UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import { gradeTests } from "./grade.ts";
import { type Editorial, editorial } from "./hint.ts";
import { type Judgement, judgeSolution } from "./judge.ts";
import { statement } from "./statement.ts";

const USUAL_MINUTES = 45, MOST_MINUTES = 240, UNSEEN_DAYS = 30;

export type MockTerms = { minutes?: number; set?: string; lang?: LanguageInfo };

export interface MockStatus extends Mock {
  endsAt: string;
  language: LanguageInfo;
  file: string;
  /** Markdown. */
  statement: string;
}

export interface Debrief extends Mock {
  takenMs: number;
  /** The running time that an interviewer would accept. */
  acceptedTime?: string;
  judged?: Judgement;
  /** Why there is no verdict, if there is none. */
  whyNotJudged?: string;
  /** Missing if the learner has no tests, or they could not be graded. */
  grade?: Grade;
  editorial: Editorial;
}

function isUnseen({ startedAt, passedAt, state, hints, assisted }: Standing): boolean {
  const last = passedAt ?? startedAt;
  if (last === null) return state === "new" && hints === 0 && !assisted;
  return Date.now() - Date.parse(last) > UNSEEN_DAYS * DAY_MS;
}

/** At random, from those that take more than half of the time, if there are any. */
function chooseKata(minutes: number, set: string | undefined): string {
  const unseen = inSet(standings(), set).filter((kata) => !kata.imported && isUnseen(kata));
  const short = unseen.filter((kata) => minutesFor(kata) <= minutes);
  const pool = [short.filter((kata) => minutesFor(kata) > minutes / 2), short, unseen]
    .find(({ length }) => length > 0);
  if (pool) return pool[Math.floor(Math.random() * pool.length)].id;
  const kata = set === undefined ? "kata" : "kata of this set";
  throw new UsageError(`You have seen every ${kata} in the last ${UNSEEN_DAYS} days.`);
}

export async function mockStatus(): Promise<MockStatus | undefined> {
  const mock = runningMock();
  if (!mock) return undefined;
  const { id, startedAt, minutes } = mock, language = await attemptLanguage(id);
  return {
    ...mock,
    endsAt: new Date(Date.parse(startedAt) + 60_000 * minutes).toISOString(),
    language,
    file: attemptPath(id, language),
    statement: await statement(id, language),
  };
}

/** An old attempt at the kata is archived. */
export async function startMock(terms: MockTerms): Promise<MockStatus> {
  const { minutes = USUAL_MINUTES, set, lang } = terms;
  if (runningMock()) throw new UsageError(`A mock is running. To end it: ${KATA} mock --end`);
  if (!(minutes >= 1 && minutes <= MOST_MINUTES)) {
    throw new UsageError(`A mock takes from 1 to ${MOST_MINUTES} minutes.`);
  }
  const id = chooseKata(minutes, set), language = await chooseLanguage(id, lang ?? usualLanguage());
  const problem = await loadProblem(id);
  await changeAttempt(problem, { language });
  saveMock({ id, startedAt: new Date().toISOString(), minutes });
  layOutAttempt(problem, language); // Hides the supplied tests.
  return (await mockStatus())!;
}

/** The model solution is part of the debrief, so a kata that fails here counts as helped. */
export async function endMock(): Promise<Debrief> {
  const running = runningMock();
  if (!running) throw new UsageError(`No mock is running. To start one: ${KATA} mock`);
  const { id, startedAt } = running, now = new Date();
  const mock: Mock = { ...running, endedAt: now.toISOString() };
  using _ = ending(mock);
  let whyNotJudged: string | undefined;
  const judged = await judgeSolution({ id }).catch((error) => {
    whyNotJudged = error instanceof Untouched ? "The starter is untouched." : `${explained(error)}`;
    return undefined;
  });
  mock.verdict = judged?.report.verdict;
  return {
    ...mock,
    takenMs: now.getTime() - Date.parse(startedAt),
    acceptedTime: (await loadProblem(id)).time?.accepted,
    judged,
    whyNotJudged,
    grade: judged && await gradeTests({ id }).catch((error) => {
      if (!(error instanceof UsageError)) notice(`Your tests were not graded: ${error}`);
      return undefined;
    }),
    editorial: await editorial(id),
  };
}
