/** @jsxImportSource npm:preact@11.3.0 */
/** Shows any action's outcome. */
import type { Outcome } from "../../outcomes.ts";
import { Markdown } from "../markdown.tsx";
import type { View } from "../packages.ts";
import { Html } from "../parts.tsx";
import { Curves } from "./curves.tsx";

/** `children` are what the learner can do with it. */
export function OutcomeView(outcome: Outcome & { children?: View }): View {
  const { tone, title, detail, lesson, rows = [], notes = [], picture, curve, address } = outcome;
  const fields = rows.map((row, i) => (
    <div class="fields" key={i}>
      {row.map(({ label, text, tone }) => (
        <div key={label}>
          <h3 class="caption">{label}</h3>
          <pre class={tone}>{text}</pre>
        </div>
      ))}
    </div>
  ));
  return (
    <>
      <div class="row headline" hidden={!title} aria-live="polite">
        <h2 class={`sign ${tone}`}>{title.replace(/^./, (letter) => letter.toUpperCase())}</h2>
        <small>{detail}</small>
        <span class="row">{outcome.children}</span>
      </div>
      <div class="notice" hidden={!lesson}>
        <Markdown text={lesson ?? ""} />
      </div>
      <div class="evidence">
        {curve ? <Curves {...curve} /> : picture && <Html html={picture} />}
        <div class="column">{fields}{notes.map((note) => note && <p key={note}>{note}</p>)}</div>
      </div>
      {address && <a href={address} target="_blank" rel="noreferrer">Then open the pull request</a>}
    </>
  );
}
