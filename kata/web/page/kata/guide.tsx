/** @jsxImportSource npm:preact@11.3.0 */
/** What lies around a kata: its statement, hints, editorial, attempts, debrief and pull request. */
import { count } from "@shared/authoring/text/text.ts";
import { duration } from "../../../system/amounts.ts";
import { call, type ResultOf } from "../connection.ts";
import { useLoaded, useParameter } from "../hooks.ts";
import { Code, Markdown } from "../markdown.tsx";
import { useEffect, useState, type View } from "../packages.ts";
import { Button, Empty, Form, Input, Notice, Pending } from "../parts.tsx";
import { OutcomeView } from "./outcome.tsx";
import type { Work } from "./work.ts";

export function Statement({ statement, samples, lesson, isNew, language }: Work): View {
  const link = <a href={`/learn/${lesson}?lang=${language.id}`}>Its lesson</a>;
  return (
    <>
      {lesson && isNew && <Notice>This pattern is new to you. {link} counts as no hint.</Notice>}
      <Markdown text={statement} pictures={samples.map(({ picture }) => picture)} />
    </>
  );
}

export function Hints({ id }: Work): View {
  const loaded = useLoaded(() => call("hints", { id }));
  if (!loaded.value) return Pending(loaded);
  const { seen, total } = loaded.value, left = total - seen.length;
  const more = (): Promise<void> => call("hints", { id, more: true }).then(loaded.reload);
  return (
    <>
      <Markdown text={seen.map((text, i) => `## Hint ${i + 1}\n${text}\n`).join("")} />
      <Empty title={`${count(left, "hint")} left`} text="Each one that you open is recorded.">
        {left > 0 && <Button text={`Show hint ${seen.length + 1}`} onClick={more} />}
      </Empty>
    </>
  );
}

export function Editorial({ id, language, standing, results }: Work): View {
  const [editorial, setEditorial] = useState<ResultOf<"editorial">>();
  const show = (): unknown => call("editorial", { id, lang: language.id }).then(setEditorial);
  useEffect(() => void ((standing.reviewed || results.debrief) && show()), []);
  const cost = standing.passedAt
    ? "You have passed, so it costs nothing."
    : "It is recorded as help.";
  return editorial
    ? (
      <>
        <Markdown text={`${editorial.text}\n## Model solution`} />
        <Code source={editorial.solution} language={editorial.language.id} />
      </>
    )
    : (
      <Empty title="The whole answer, with a model solution" text={cost}>
        <Button text="Show the editorial" onClick={show} />
      </Empty>
    );
}

export function Attempts(
  { id, language, files, save, results, reopen }: Work & { reopen(): void },
): View {
  const loaded = useLoaded(() => call("history", { id }), [results.verdict]);
  const [, setLang] = useParameter("lang");
  const replace = (lang: string, number?: number) => async (): Promise<void> => {
    await save();
    for (const file of files) file.typed = new Set(); // The archive keeps it.
    await call("replace", { id, lang, number });
    setLang(lang);
    reopen();
  };
  return loaded.value?.toReversed().map((round) => {
    const { number, verdict, unchecked, takenMs, hints, events, source, language: own } = round;
    const facts = [
      unchecked ? "unchecked" : verdict,
      takenMs && duration(takenMs),
      hints && count(hints, "hint"),
    ];
    const log = events.map(({ at, event }) => `${new Date(at).toLocaleString()}  ${event}`);
    return (
      <details class="card attempt" key={number} open={number === null}>
        <summary>
          <b>{number ? `Attempt ${number}` : "This attempt"}</b>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </summary>
        <pre>{log.slice(-12).join("\n")}</pre>
        {number && <Code source={source} language={own.id} />}
        {number
          ? <Button text="Bring it back" onClick={replace(own.id, number)} />
          : <Button text="Archive it and redo" onClick={replace(language.id)} />}
      </details>
    );
  }) ?? Pending(loaded);
}

export function Debrief(work: Work): View {
  const { debrief, grade } = work.results;
  return (
    <>
      <OutcomeView {...debrief!} />
      {grade && <OutcomeView {...grade} />}
      <Editorial {...work} />
    </>
  );
}

/** The push is left to the terminal, where git can ask for a password. */
export function Share({ standing, perform, results: { submitted } }: Work): View {
  const text = "## Prepare a pull request\nYour solution is checked, judged for longer, and " +
    "committed on a branch of its own. Nothing is sent until you push.";
  return (
    <>
      <Markdown text={text} />
      <Form verb="Check and commit" onSubmit={({ handle }) => perform("submit", { handle })}>
        <Input label="Your GitHub name" name="handle" defaultValue={standing.handle} />
      </Form>
      {submitted && <OutcomeView {...submitted} />}
    </>
  );
}
