/** @jsxImportSource npm:preact@11.3.0 */
/** The cards beside the tracks. */
import { count } from "@shared/authoring/text/text.ts";
import { duration } from "../../../system/amounts.ts";
import { call, type ResultOf } from "../connection.ts";
import type { View } from "../packages.ts";
import { Button, Choice, Form, Input, KataLink } from "../parts.tsx";

export type Home = ResultOf<"home">;
type CardProps = { title: string; note?: View; share?: number; children?: View };

const WEEKS = 20, DAY_MS = 86_400_000;

export function Card({ title, note, share, children }: CardProps): View {
  return (
    <section class="card">
      <div class="row">
        <h2 class="grow">{title}</h2>
        <small>{note}</small>
        {share !== undefined && <progress value={share} aria-hidden="true" />}
      </div>
      {children}
    </section>
  );
}

export function Due({ tracks }: Home): View {
  const due = tracks.flatMap(({ katas }) => katas).filter(({ state }) => state === "due");
  const links = due.slice(0, 8).map(KataLink);
  return due.length > 0 && <Card title="Due again" note={due.length}>{links}</Card>;
}

export function Plan({ plan, today, sets, tracks, onChange }: Home & { onChange(): void }): View {
  if (!plan || plan.daysLeft === 0) {
    return (
      <Card title="Study plan" note="the most useful katas first">
        <Form verb="Plan" onSubmit={(terms) => call("makePlan", terms).then(onChange)}>
          <Input label="Until" name="until" type="date" min={today} />
          <Input label="Hours a week" name="hours" type="number" step="any" defaultValue="6" />
          <Choice name="set" options={sets} />
        </Form>
      </Card>
    );
  }
  const { done, later, daysLeft, isOnCourse, behindMinutes } = plan;
  const katas = new Map(tracks.flatMap(({ katas }) => katas).map((kata) => [kata.id, kata]));
  const links = [...done.filter(({ day }) => day === today), ...plan.today].map((task) => {
    const note = "day" in task ? "done" : `${task.isRedo ? "redo, " : ""}${task.minutes} min`;
    return KataLink({ ...katas.get(task.id)!, note });
  });
  const course = isOnCourse ? "On course" : `Behind by about ${duration(60_000 * behindMinutes)}`;
  const drop = (): unknown => call("dropPlan").then(onChange);
  return (
    <Card title="Today" note={<Button class="quiet" text="Drop the plan" onClick={drop} />}>
      {links}
      {plan.today.length === 0 && <p>Nothing more is planned for today.</p>}
      <small>{course}, with {count(later.length, "more kata")} in {count(daysLeft, "day")}.</small>
    </Card>
  );
}

/** A column is a week, from Monday. The dates are the server's, so all sums are in UTC. */
export function Calendar({ days: { dates, streak }, today }: Home): View {
  const end = new Date(today), length = 7 * (WEEKS - 1) + (end.getUTCDay() || 7);
  const cells = Array.from({ length }, (_, i) => {
    const date = new Date(+end - (length - 1 - i) * DAY_MS).toISOString().slice(0, 10);
    return <i key={date} title={date} class={dates.includes(date) ? "on" : ""} />;
  });
  return (
    <Card title="Days practised" note={`${dates.length} in all, ${streak} in a row`}>
      <div class="calendar" aria-hidden="true">{cells}</div>
    </Card>
  );
}

export function Mock({ mock, mocks, usual }: Home): View {
  const accepted = mocks.filter(({ verdict }) => verdict === "accepted").length;
  const note = mocks.length > 0
    ? `${accepted} of ${mocks.length} accepted`
    : "no hints, one verdict";
  const begin = async (terms: Record<string, string>): Promise<void> =>
    location.assign(`/kata/${(await call("startMock", terms)).id}`);
  return !mock && (
    <Card title="Mock interview" note={note}>
      <Form verb="Begin" onSubmit={begin}>
        <Input label="Minutes" name="minutes" type="number" defaultValue="45" />
        <Choice name="lang" initial={usual} />
      </Form>
    </Card>
  );
}

export function Lessons({ lessons }: Home): View {
  const links = lessons.map(({ pattern, title }) => (
    <a key={pattern} href={`/learn/${pattern}`}>{title}</a>
  ));
  return (
    <Card title="Pattern lessons">
      <p class="row chips">{links}</p>
    </Card>
  );
}
