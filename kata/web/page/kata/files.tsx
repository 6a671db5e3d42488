/** @jsxImportSource npm:preact@11.3.0 */
/** The editors, with whether their files are saved. */
import type { Player } from "../../../trace/page/player.js";
import { OFFLINE } from "../connection.ts";
import { Editor, type LineMark } from "../editor.tsx";
import { useStored } from "../hooks.ts";
import { Code } from "../markdown.tsx";
import type { OpenFile } from "../open_file.ts";
import { useState, type View } from "../packages.ts";
import { Button, Notice, Tabs } from "../parts.tsx";
import type { Work } from "./work.ts";

function Trouble({ file, language }: { file: OpenFile; language: string }): View {
  const [closed, setClosed] = useState(""), { name, conflict, error, copy } = file;
  if (error && error !== OFFLINE) return <Notice tone="bad">{error}</Notice>;
  if (conflict === undefined) {
    const close = <Button class="quiet" text="Close" onClick={() => setClosed(copy!)} />;
    return copy && copy !== closed && (
      <Notice>The version that was replaced is in {copy} {close}</Notice>
    );
  }
  return (
    <div class="notice warn column" role="alert">
      <details>
        <summary>{name} was changed elsewhere while you typed. Either way, both are kept.</summary>
        <Code source={conflict} language={language} />
      </details>
      <p class="row">
        <Button text="Go on with mine" onClick={() => file.choose("editor")} />
        <Button text="Take the other" onClick={() => file.choose("disk")} />
      </p>
    </div>
  );
}

export function Files(work: Work & { step?: LineMark; player: { current: Player | null } }): View {
  const { files, fileName, language: { id: language }, results, step, player } = work;
  const [hasVim, setVim] = useStored("vim", false), isStuck = files.some((file) => file.isStuck);
  const saved = isStuck ? "Not saved" : files.every(({ isSaved }) => isSaved) ? "Saved" : "Saving…";
  const tabs = Object.fromEntries(
    files.map(({ name }, i) => [name, [undefined, results.tests?.tone][i]]),
  );
  const marks = ([work.panel === "Input" ? "ran" : "verdict", "tests"] as const).map((result) => {
    const line = !work.isStale(result) && results[result]?.line;
    return line ? { line, kind: "error" as const } : undefined;
  });
  const editors = files.filter(({ base }) => base !== undefined).map((file) => (
    <Editor
      key={file.name}
      {...{ file, hasVim, language }}
      isShown={file.name === fileName}
      mark={file === files[0] ? step ?? marks[0] : marks[1]}
      onLineNumber={(line) => step && player.current!.goToLine(line)}
    />
  ));
  return (
    <section class="card pane files" aria-label="Editor">
      <Tabs tabs={tabs} chosen={fileName} onChoose={work.showFile}>
        <small class={`saved ${isStuck ? "bad" : ""}`}>{saved}</small>
        <button type="button" aria-pressed={hasVim} onClick={() => setVim(!hasVim)}>Vim</button>
      </Tabs>
      {files.map((file) => <Trouble key={file.name} file={file} language={language} />)}
      {editors}
    </section>
  );
}
