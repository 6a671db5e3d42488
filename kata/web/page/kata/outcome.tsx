/** @jsxImportSource npm:preact@11.3.0 */
/** Shows any action's outcome. */
import type { Outcome } from "../../outcomes.ts";
import { Markdown } from "../markdown.tsx";
import type { View } from "../packages.ts";
import { Html, Notice, SIGNS } from "../parts.tsx";

/** `children` are what the learner can do with it. */
export function OutcomeView(outcome: Outcome & { children?: View }): View {
  const { tone, title, detail, lesson, picture, body, children } = outcome;
  return (
    <>
      <div class="row" hidden={!title} aria-live="polite">
        <h2 class={tone}>{SIGNS[tone]} {title.replace(/^./, (letter) => letter.toUpperCase())}</h2>
        <small class="grow">{detail}</small>
        {children}
      </div>
      <Notice>{lesson && <Markdown text={lesson} />}</Notice>
      <Html class="evidence row" html={[picture?.text, body?.text].join("")} />
    </>
  );
}
