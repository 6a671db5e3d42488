/** @jsxImportSource npm:preact@11.3.0 */
/** One kata: the statement, the editor and the results, side by side. */
import { call } from "../connection.ts";
import type { View } from "../packages.ts";
import { Button, Choice, Empty, Page, type Screen } from "../parts.tsx";
import { parameter, reload, setParameter } from "../state.ts";
import { filesPane } from "./files.tsx";
import { guidePane } from "./guide.tsx";
import { resultsPane } from "./results.tsx";
import { Work } from "./work.ts";

function onKey(work: Work, event: KeyboardEvent): void {
  const command = {
    Enter: () => work.perform(event.shiftKey ? "run" : "judge"),
    "'": () => work.perform("run"),
    ".": work.activity.stop,
    s: () => work.save(),
  }[event.key];
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !command) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}

/** The clock moves since each check of the files draws the page again. */
function controls(work: Work): View {
  const { standing: { mock } } = work.kata;
  if (!mock) return <Choice name="lang" onChoose={reload} />;
  const left = Math.round((Date.parse(mock.endsAt) - Date.now()) / 1000), seconds = Math.abs(left);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const end = (): unknown => confirm("End it, and get the one verdict?") && work.perform("endMock");
  return (
    <>
      <code class={left < 300 ? "bad" : ""} role="timer">{time} {left < 0 ? "over" : "left"}</code>
      <Button text="End the interview" onClick={end} />
    </>
  );
}

/** The last attempt would give a redo away, so it is shown only when asked for. */
function redoScreen(title: string): Screen {
  const last = `?attempt=last&lang=${parameter("lang")}`;
  function redo(): Promise<void> {
    setParameter("lang", ""); // With a language, the files of the others would stay.
    return call("reset").then(reload);
  }
  return () => (
    <Page title={title}>
      <Empty title="This kata is due again" text="A redo archives your attempt, and starts clean.">
        <Button class="primary" text="Redo it" onClick={redo} />
        <a class="button" href={last}>Open the last attempt</a>
      </Empty>
    </Page>
  );
}

export async function kataScreen(): Promise<Screen> {
  const kata = await call("start"), { title, state } = kata.standing;
  if (state === "due" && !parameter("attempt")) return redoScreen(title);
  setParameter("lang", kata.language.id);
  const work = new Work(kata);
  addEventListener("keydown", (event) => onKey(work, event), { capture: true });
  return () => (
    <Page title={title} controls={controls(work)}>
      <main class="bench">
        {guidePane(work)}
        <div class="workspace column">{filesPane(work)}{resultsPane(work)}</div>
      </main>
    </Page>
  );
}
