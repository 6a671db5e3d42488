/** @jsxImportSource npm:preact@11.3.0 */
/** The screens that are one column of text: a lesson, and importing a statement. */
import { count } from "@shared/authoring/text/text.ts";
import { call, type ResultOf } from "../connection.ts";
import { Markdown } from "../markdown.tsx";
import type { View } from "../packages.ts";
import { Choice, Form, KataLink, Notice, Page, type Screen } from "../parts.tsx";
import { reload } from "../state.ts";

const HOW_TO_IMPORT =
  "Copy a problem's page, from its title to its constraints, and paste it here.";

export async function lessonScreen(pattern: string): Promise<Screen> {
  const { title, text, katas, language } = await call("lesson", { pattern });
  return () => (
    <Page title={title} controls={<Choice name="lang" initial={language.id} onChoose={reload} />}>
      <main class="card article column">
        <Markdown text={`${text}\n## Katas`} />
        <div class="katas">{katas.map(KataLink)}</div>
      </main>
    </Page>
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

export async function importScreen(): Promise<Screen> {
  const { usual } = await call("home");
  let imported: ResultOf<"import"> | undefined;
  const form = (): View => (
    <Form
      verb="Import"
      onSubmit={async (fields) => imported = await call("import", fields)}
    >
      <textarea name="text" required rows={18} aria-label="Statement" placeholder={HOW_TO_IMPORT} />
      <Choice name="lang" initial={usual} />
    </Form>
  );
  return () => (
    <Page title="Import a problem">
      <main class="card article column">{imported ? Imported(imported) : form()}</main>
    </Page>
  );
}
