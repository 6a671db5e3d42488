/** @jsxImportSource npm:preact@11.3.0 */
/** What lies around a kata: its statement, hints, editorial, attempts, debrief and pull request. */
import { count } from "@shared/authoring/text/text.ts";
import { duration } from "../../../system/amounts.ts";
import { call, type ResultOf } from "../connection.ts";
import { Code, Markdown } from "../markdown.tsx";
import { useEffect, useState, type View } from "../packages.ts";
import { Button, Empty, Form, Input, Notice } from "../parts.tsx";
import { reload, setParameter } from "../state.ts";
import { OutcomeView } from "./outcome.tsx";
import { Pane } from "./pane.tsx";
import { Steps } from "./steps.tsx";
import type { Work } from "./work.ts";

type Props = { work: Work };

function Statement({ work }: Props): View {
  const { statement, samples, lesson, isNew, language } = work.kata;
  const link = <a href={`/learn/${lesson}?lang=${language.id}`}>Its lesson</a>;
  return (
    <>
      {lesson && isNew && <Notice>This pattern is new to you. {link} counts as no hint.</Notice>}
      <Markdown text={statement} pictures={samples.map(({ picture }) => picture)} />
    </>
  );
}

function Hints({ work }: Props): View {
  const { hints } = work.kata.standing, { seen, total } = hints!, left = total - seen.length;
  const more = (): unknown => call("nextHint").then(() => work.refresh());
  return (
    <>
      <Markdown text={seen.map((text, i) => `## Hint ${i + 1}\n${text}\n`).join("")} />
      <Empty title={`${count(left, "hint")} left`} text="Each one that you open is recorded.">
        {left > 0 && <Button text={`Show hint ${seen.length + 1}`} onClick={more} />}
      </Empty>
    </>
  );
}

function Editorial({ work: { kata: { standing }, results } }: Props): View {
  const [editorial, setEditorial] = useState<ResultOf<"editorial">>();
  const show = (): unknown => call("editorial").then(setEditorial);
  useEffect(() => void ((standing.reviewed || results.debrief) && show()), []);
  if (editorial) {
    return (
      <>
        <Markdown text={`${editorial.text}\n## Model solution`} />
        <Code source={editorial.solution} language={editorial.language.id} />
      </>
    );
  }
  const cost = standing.passedAt ? "After a pass, it costs nothing." : "It is recorded as help.";
  return (
    <Empty title="The whole answer, with a model solution" text={cost}>
      <Button text="Show the editorial" onClick={show} />
    </Empty>
  );
}

function Attempts({ work }: Props): View {
  async function replace(number: number | null, lang: string): Promise<void> {
    await work.save();
    for (const file of work.files) file.typed = new Set(); // The archive keeps it.
    await (number ? call("restore", { number }) : call("reset"));
    if (number) setParameter("lang", lang);
    reload();
  }
  return work.kata.standing.rounds.toReversed().map((round) => {
    const { number, verdict, unchecked, takenMs, hints, events, source, language: own } = round;
    const facts = [
      unchecked ? "unchecked" : verdict,
      takenMs && duration(takenMs),
      hints && count(hints, "hint"),
    ];
    const log = events.slice(-12).map(({ at, event }) =>
      `${new Date(at).toLocaleString()}  ${event}`
    );
    const verb = number ? "Bring it back" : "Archive it and redo";
    return (
      <details class="card" key={number} open={number === null}>
        <summary>
          <b>{number ? `Attempt ${number}` : "This attempt"}</b>{" "}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </summary>
        <pre>{log.join("\n")}</pre>
        {number && <Code source={source} language={own.id} />}
        <Button text={verb} onClick={() => replace(number, own.id)} />
      </details>
    );
  });
}

function Debrief({ work }: Props): View {
  const { debrief, grade } = work.results;
  return (
    <>
      <OutcomeView {...debrief!} />
      {grade && <OutcomeView {...grade} />}
      <Editorial work={work} />
    </>
  );
}

/** The push is left to the terminal, where git can ask for a password. */
function Share({ work }: Props): View {
  const text = "## Prepare a pull request\nYour solution is checked, judged for longer, and " +
    "committed on a branch of its own. Nothing is sent until you push.";
  return (
    <>
      <Markdown text={text} />
      <Form verb="Check and commit" onSubmit={(fields) => work.perform("submit", fields)}>
        <Input label="Your GitHub name" name="handle" defaultValue={work.kata.standing.handle} />
      </Form>
      {work.results.submitted && <OutcomeView {...work.results.submitted} />}
    </>
  );
}

export function guidePane(work: Work): View {
  const { results, kata: { standing: { mock, imported } } } = work, hasHelp = !mock && !imported;
  const guides = {
    Statement,
    ...results.steps && { Steps },
    ...results.debrief && { Debrief },
    ...hasHelp && { Hints, Editorial },
    ...!mock && { Attempts },
    ...hasHelp && { Share },
  };
  const tabs = Object.entries(guides).map(([name, Guide]) => ({
    name,
    body: <Guide work={work} />,
  }));
  return <Pane name="guide" tabs={tabs} />;
}
