/** @jsxImportSource npm:preact@11.3.0 */
/** One kata: the statement, the editor and the results, side by side. */
import type { Player } from "../../../trace/page/player.js";
import { call } from "../connection.ts";
import type { LineMark } from "../editor.tsx";
import { useEvent, useLoaded, useParameter } from "../hooks.ts";
import { useEffect, useRef, useState, type View } from "../packages.ts";
import { Button, Choice, Empty, Header, Pending, Tabs } from "../parts.tsx";
import { Files } from "./files.tsx";
import { Attempts, Debrief, Editorial, Hints, Share, Statement } from "./guide.tsx";
import { ResultsPane } from "./results.tsx";
import { Steps } from "./steps.tsx";
import { type Kata, useWork } from "./work.ts";

function Clock({ endsAt }: { endsAt: string }): View {
  const [now, setNow] = useState(Date.now());
  useEffect(() => void setTimeout(() => setNow(Date.now()), 500), [now]);
  const left = Math.round((Date.parse(endsAt) - now) / 1000), seconds = Math.abs(left);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <code class={left < 300 ? "bad" : ""} role="timer">{time} {left < 0 ? "over" : "left"}</code>
  );
}

function Workbench({ reopen, ...kata }: Kata & { reopen(): void }): View {
  const work = useWork(kata), { results, perform, standing: { title, mock, imported } } = work;
  const [, setLang] = useParameter("lang"), [step, setStep] = useState<LineMark>();
  const player = useRef<Player>(null), hasHelp = !mock && !imported;
  useEvent("keydown", (event: KeyboardEvent) => {
    const command = {
      Enter: () => perform(event.shiftKey ? "run" : "judge"),
      "'": () => perform("run"),
      ".": work.activity.stop,
      s: work.save,
    }[event.key];
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  });
  const endMock = (): unknown => confirm("End it, and get the one verdict?") && perform("endMock");
  const guides = Object.fromEntries(
    Object.entries({
      Statement: <Statement {...work} />,
      Steps: results.steps && <Steps {...work} player={player} onStep={setStep} />,
      Debrief: results.debrief && <Debrief {...work} />,
      Hints: hasHelp && <Hints {...work} />,
      Editorial: hasHelp && <Editorial {...work} />,
      Attempts: !mock && <Attempts {...work} reopen={reopen} />,
      Share: hasHelp && <Share {...work} />,
    }).filter(([, view]) => view),
  );
  const guide = Object.hasOwn(guides, work.guide) ? work.guide : "Statement";
  const tabs = Object.fromEntries(Object.keys(guides).map((name) => [name, undefined]));
  const isStepping = guide === "Steps" && !work.isStale("steps");
  return (
    <>
      <Header title={title}>
        {mock && <Clock endsAt={mock.endsAt} />}
        {mock ? <Button text="End the interview" onClick={endMock} /> : (
          <Choice
            name="lang"
            options={kata.languages}
            initial={kata.language.id}
            onChange={setLang}
          />
        )}
      </Header>
      <main class={`bench unfolded-${work.unfolded}`}>
        <section class="card pane guide" aria-label="Guide">
          <Tabs tabs={tabs} chosen={guide} onChoose={(tab) => work.show("guide", tab)} />
          <div class="body column" key={guide} tabIndex={0}>{guides[guide]}</div>
        </section>
        <div class="workspace">
          <Files {...work} step={isStepping ? step : undefined} player={player} />
          <ResultsPane {...work} />
        </div>
      </main>
    </>
  );
}

export function KataScreen({ id }: { id: string }): View {
  const [lang] = useParameter("lang"), [skipsRedo, setSkipsRedo] = useState(false);
  const loaded = useLoaded(() => call("start", { id, lang }), [lang]),
    { value: kata, reload } = loaded;
  if (!kata) return [<Header key="" />, Pending(loaded)];
  const { title, state, startedAt } = kata.standing;
  if (state !== "due" || skipsRedo) {
    return <Workbench key={kata.file + startedAt} {...kata} reopen={reload} />;
  }
  // The last attempt would give a redo away, so it is shown only when asked for.
  return (
    <>
      <Header title={title} />
      <Empty
        title="This kata is due again"
        text="A redo archives your last attempt, and starts clean."
      >
        <Button
          class="primary"
          text="Redo it"
          onClick={() => call("replace", { id }).then(reload)}
        />
        <Button text="Open the last attempt" onClick={() => setSkipsRedo(true)} />
      </Empty>
    </>
  );
}
