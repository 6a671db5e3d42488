/** @jsxImportSource npm:preact@11.3.0 */
/** Small parts that several screens use. */
import type { Standing } from "../../practice/standing.ts";
import type { Tone } from "../../trace/fields.ts";
import { MODES } from "./languages.ts";
import type { View } from "./packages.ts";
import { parameter, redraw, setParameter } from "./state.ts";

type Parent<Props = unknown> = Props & { children?: View };

/** Each tone has a sign of its own, for readers who cannot tell red from green. */
export const SIGNS: Record<Tone, string> = { good: "✓", bad: "✗", warn: "?" };
const STATES = {
  new: ["○", "faint"],
  started: ["◐", "accent"],
  unchecked: ["◐", "accent"],
  passed: ["✓", "good"],
  due: ["↻", "warn"],
};

/** Draws a page as its state now is. */
export type Screen = () => View;

/** `controls` stand in the bar at the top. */
export function Page(
  { title, controls, children }: Parent<{ title?: string; controls?: View }>,
): View {
  document.title = title ? `${title} · kata` : "kata";
  return (
    <>
      <header class="row">
        <a href="/" class="brand">kata</a>
        <b class="grow">{title}</b>
        {controls}
      </header>
      {children}
    </>
  );
}

/** Only for what markdown-it or `tag` has made, which escape all text. */
export function Html({ html, ...rest }: { html: string; class?: string }): View {
  // deno-lint-ignore react-no-danger
  return <div {...rest} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Notice({ tone, children }: Parent<{ tone?: Tone }>): View {
  const role = tone === "bad" ? "alert" : "status";
  return children ? <div class={`notice ${tone ?? ""}`} role={role}>{children}</div> : null;
}

export function Empty({ title, text, children }: Parent<{ title: string; text?: string }>): View {
  return (
    <div class="empty column">
      <h2>{title}</h2>
      <p class="faint">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

/** A button does one task at a time. The page shows an error that it throws. */
async function whileBusy(button: EventTarget | null, task: () => unknown): Promise<void> {
  if (!(button instanceof Element) || button.ariaDisabled) return;
  button.ariaDisabled = "true";
  await Promise.try(task).finally(() => button.ariaDisabled = null);
  redraw();
}

interface ButtonProps {
  text: View;
  class?: string;
  /** The key that does the same, with Ctrl. */
  keys?: string;
  onClick(): unknown;
}

export function Button({ text, keys, onClick, ...rest }: ButtonProps): View {
  return (
    <button
      type="button"
      {...rest}
      onClick={(event) => whileBusy(event.currentTarget, onClick)}
    >
      {text}
      {keys && <kbd aria-hidden="true">Ctrl {keys}</kbd>}
    </button>
  );
}

type FormProps = Parent<{ verb: string; onSubmit(fields: Record<string, string>): unknown }>;

export function Form({ verb, onSubmit, children }: FormProps): View {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    whileBusy(event.submitter, () => onSubmit(fields as Record<string, string>));
  }
  return (
    <form class="row" onSubmit={submit}>
      {children}
      <button type="submit">{verb}</button>
    </form>
  );
}

export function Input({ label, ...rest }: { label: string; [attribute: string]: unknown }): View {
  return (
    <label class="grow">
      <small>{label}</small>
      <input required {...rest} />
    </label>
  );
}

interface ChoiceProps {
  /** Of the address's parameter, which holds the choice. */
  name: "lang" | "set";
  options?: { id: string; name: string }[];
  initial?: string;
  onChoose?(): void;
}

/** Of a language, unless it has other `options`. */
export function Choice({ name, options = MODES, initial = "all", onChoose }: ChoiceProps): View {
  function choose({ target }: Event): void {
    setParameter(name, (target as HTMLSelectElement).value);
    onChoose?.();
  }
  const label = name === "lang" ? "Language" : "Katas";
  return (
    <select name={name} aria-label={label} value={parameter(name) || initial} onChange={choose}>
      {options.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
    </select>
  );
}

export function KataLink(
  { id, title, state, difficulty, note }: Standing & { note?: string },
): View {
  const [sign, tone] = STATES[state];
  return (
    <a class="kata-link" href={`/kata/${id}`} title={title}>
      <span class={tone} role="img" aria-label={state}>{sign}</span>
      <span>{title}</span>
      <small class={note ? "" : difficulty ?? ""}>{note ?? difficulty}</small>
    </a>
  );
}
