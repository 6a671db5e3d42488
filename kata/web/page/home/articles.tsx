/** @jsxImportSource npm:preact@11.3.0 */
/** The screens that are one column of text: a lesson, and importing a statement. */
import { count } from "@shared/authoring/text/text.ts";
import { call, type ResultOf } from "../connection.ts";
import { useLoaded, useParameter } from "../hooks.ts";
import { Markdown } from "../markdown.tsx";
import { useState, type View } from "../packages.ts";
import { Choice, Form, Header, KataLink, Notice, Pending } from "../parts.tsx";

const HOW_TO_IMPORT =
  "Copy a problem's page, from its title to its constraints, and paste it here.";

export function LessonScreen({ pattern }: { pattern: string }): View {
  const [lang, setLang] = useParameter("lang");
  const loaded = useLoaded(() => call("lesson", { pattern, lang }), [lang]);
  if (!loaded.value) return [<Header key="" />, Pending(loaded)];
  const { title, text, katas, language, languages } = loaded.value;
  return (
    <>
      <Header title={title}>
        <Choice name="lang" options={languages} initial={language.id} onChange={setLang} />
      </Header>
      <main class="card article column">
        <Markdown text={`${text}\n## Katas`} />
        <div class="katas">{katas.map((kata) => <KataLink key={kata.id} {...kata} />)}</div>
      </main>
    </>
  );
}

function Imported({ id, title, examples, unread, needsSecond, kata }: ResultOf<"import">): View {
  const paragraphs = [
    `It has ${count(examples, "example")}, and is in \`practice/${id}/\`.`,
    needsSecond &&
    "To have more answers checked, add a `brute_force.ts`, `.py`, `.cpp` or `.java` there.",
    kata && `The catalogue has [this problem](../${kata}) too, with hints and a reference.`,
    unread.length > 0 &&
    "These were not understood. Each is a comment in `problem.ts`, where you can add it.",
  ];
  return (
    <>
      <h1>Imported {title}</h1>
      <Markdown text={paragraphs.filter(Boolean).join("\n\n")} />
      <Notice tone="warn">{unread.join("\n")}</Notice>
      <a class="button primary" href={`/kata/${id}`}>Open it</a>
    </>
  );
}

export function ImportScreen(): View {
  const loaded = useLoaded(() => call("home")), home = loaded.value;
  const [imported, setImported] = useState<ResultOf<"import">>();
  const form = home && (
    <Form
      verb="Import"
      onSubmit={({ text, lang }) => call("import", { text, lang }).then(setImported)}
    >
      <textarea name="text" required rows={18} aria-label="Statement" placeholder={HOW_TO_IMPORT} />
      <Choice name="lang" options={home.languages} initial={home.usual} />
    </Form>
  );
  return (
    <>
      <Header title="Import a problem" />
      <main class="card article column">
        {imported ? Imported(imported) : form ?? Pending(loaded)}
      </main>
    </>
  );
}
