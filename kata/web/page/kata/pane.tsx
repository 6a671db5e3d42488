/** @jsxImportSource npm:preact@11.3.0 */
/** One of the three panes of a kata's screen. The address has its chosen tab, under its name. */
import type { Tone } from "../../../trace/fields.ts";
import type { View } from "../packages.ts";
import { Button, SIGNS } from "../parts.tsx";
import { parameter, setParameter } from "../state.ts";

interface Props {
  name: "guide" | "files" | "results";
  /** `tone` is that of the tab's latest result. Only the chosen tab's `body` is drawn. */
  tabs: { name: string; tone?: Tone; body?: View }[];
  /** They stand at the other end of the bar. */
  controls?: View;
  children?: View;
}

/** In a narrow window, the guide and the results take turns to unfold. */
export function show(pane: Props["name"], tab: string): void {
  if (pane !== "files") document.body.classList.toggle("on-results", pane === "results");
  setParameter(pane, tab);
}

export function Pane({ name: pane, tabs, controls, children }: Props): View {
  const { name: chosen, body } = tabs.find(({ name }) => name === parameter(pane)) ?? tabs[0];
  const buttons = tabs.map(({ name, tone }) => {
    const sign = tone && <span class={tone} aria-hidden="true">&nbsp;{SIGNS[tone]}</span>;
    const text = [name, sign], choose = (): void => show(pane, name);
    return <Button key={name} text={text} aria-current={name === chosen} onClick={choose} />;
  });
  return (
    <section class={`card pane ${pane}`} aria-label={pane}>
      <div class="bar row">
        <nav class="grow">{buttons}</nav>
        {controls}
      </div>
      {children}
      {body && <div class="body column" key={chosen} tabIndex={0}>{body}</div>}
    </section>
  );
}
