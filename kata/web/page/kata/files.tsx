/** @jsxImportSource npm:preact@11.3.0 */
/** The editors, with whether their files are saved. */
import { Editor } from "../editor.tsx";
import type { OpenFile } from "../open_file.ts";
import type { View } from "../packages.ts";
import { Button, Notice } from "../parts.tsx";
import { parameter, store, stored } from "../state.ts";
import { Pane } from "./pane.tsx";
import type { Work } from "./work.ts";

function replacement(file: OpenFile): View {
  const { copy, mine } = file.replaced ?? {};
  const news = mine === undefined
    ? `The other version is kept in ${copy}`
    : `${file.name} was changed elsewhere, and that version is shown. Yours is kept in ${copy}`;
  return copy && (
    <div class="notice warn row" role="alert">
      <p class="grow">{news}</p>
      {mine !== undefined && <Button text="Go on with mine" onClick={() => file.restore(mine)} />}
      <Button text="Close" onClick={() => file.replaced = undefined} />
    </div>
  );
}

export function filesPane(work: Work): View {
  const { files, results, kata: { language: { id: language } } } = work;
  const hasVim = stored(localStorage, "vim", false), isStuck = files.some((file) => file.isStuck);
  const saved = isStuck ? "Not saved" : files.every(({ isSaved }) => isSaved) ? "Saved" : "Saving…";
  const shown = files.find(({ name }) => name === parameter("files")) ?? files[0];
  const editors = files.map((file, i) => {
    const result = i > 0 ? "tests" : parameter("results") === "Input" ? "ran" : "verdict";
    const step = i > 0 || work.isStale("steps") ? undefined : work.player?.step;
    return file.base !== undefined && (
      <Editor
        key={file.name}
        {...{ file, hasVim, language }}
        isShown={file === shown}
        line={step?.line ?? (work.isStale(result) ? undefined : results[result]?.line)}
        mark={step && step.event !== "throw" ? "step-line" : "error-line"}
        onLineNumber={(line) => work.player?.goToLine(line)}
      />
    );
  });
  const toggleVim = (): void => store(localStorage, "vim", !hasVim);
  const controls = (
    <>
      <small class={`saved ${isStuck ? "bad" : ""}`}>{saved}</small>
      <Button text="Vim" aria-pressed={hasVim} onClick={toggleVim} />
    </>
  );
  const tabs = files.map(({ name }, i) => ({ name, tone: i ? results.tests?.tone : undefined }));
  const error = files.find(({ error }) => error)?.error;
  return (
    <Pane name="files" tabs={tabs} controls={controls}>
      <Notice tone="bad">{error}</Notice>
      {files.map(replacement)}
      {editors}
    </Pane>
  );
}
