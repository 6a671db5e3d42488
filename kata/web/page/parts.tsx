/** @jsxImportSource npm:preact@11.3.0 */
/** Small parts that several screens use. */
import type { Standing } from "../../practice/standing.ts";
import type { Tone } from "../outcomes.ts";
import type { Loaded } from "./hooks.ts";
import { useEffect, useState, type View } from "./packages.ts";

type Parent<Props = unknown> = Props & { children?: View };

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
    <div class="empty">
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

/** What stands in for something that has not loaded. */
export function Pending({ error, reload }: Loaded<unknown>): View {
  if (!error) return <i class="spinner alone" role="img" aria-label="Loading" />;
  return (
    <Empty title="This did not load" text={error}>
      <Button text="Try again" onClick={reload} />
    </Empty>
  );
}

/** Runs one task at a time. The app shows an error that it throws. */
function useBusy(): [boolean, (task: () => unknown) => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  return [isBusy, async (task) => {
    if (isBusy) return;
    setBusy(true);
    await Promise.try(task).finally(() => setBusy(false));
  }];
}

interface ButtonProps {
  text: string;
  class?: "primary" | "quiet";
  /** The key that does the same, with Ctrl. */
  keys?: string;
  onClick(): unknown;
}

export function Button({ text, keys, onClick, ...rest }: ButtonProps): View {
  const [isBusy, run] = useBusy();
  return (
    <button type="button" {...rest} aria-disabled={isBusy} onClick={() => run(onClick)}>
      {text}
      {keys && <kbd aria-hidden="true">Ctrl {keys}</kbd>}
    </button>
  );
}

type FormProps = Parent<{ verb: string; onSubmit(fields: Record<string, string>): unknown }>;

export function Form({ verb, onSubmit, children }: FormProps): View {
  const [isBusy, run] = useBusy();
  function submit(event: Event): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    run(() => onSubmit(fields as Record<string, string>));
  }
  return (
    <form onSubmit={submit}>
      {children}
      <button type="submit" aria-disabled={isBusy}>{verb}</button>
    </form>
  );
}

export function Input({ label, ...rest }: { label: string; [attribute: string]: unknown }): View {
  return (
    <label>
      {label}
      <input required {...rest} />
    </label>
  );
}

interface ChoiceProps {
  /** Of the form's field. */
  name: "lang" | "set";
  options: { id: string; name: string }[];
  initial: string;
  onChange?(id: string): void;
}

export function Choice({ name, options, initial, onChange }: ChoiceProps): View {
  const [value, setValue] = useState(initial), label = name === "lang" ? "Language" : "Katas";
  function change({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void {
    setValue(value);
    onChange?.(value);
  }
  return (
    <select name={name} aria-label={label} value={value} onChange={change}>
      {options.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
    </select>
  );
}

interface TabsProps {
  /** By name, each with the tone of its latest result. */
  tabs: Record<string, Tone | undefined>;
  chosen: string;
  onChoose(name: string): void;
}

/** `children` stand at the other end of the bar. */
export function Tabs({ tabs, chosen, onChoose, children }: Parent<TabsProps>): View {
  const buttons = Object.entries(tabs).map(([name, tone]) => (
    <button
      type="button"
      key={name}
      aria-current={name === chosen}
      onClick={() => onChoose(name)}
    >
      {name}
      <i class={`sign ${tone}`} />
    </button>
  ));
  return (
    <div class="bar">
      <nav>{buttons}</nav>
      {children}
    </div>
  );
}

export function Difficulty({ difficulty }: Standing): View {
  return <small class={difficulty ?? ""}>{difficulty}</small>;
}

export function KataLink({ note, ...kata }: Standing & { note?: string }): View {
  const { id, title, state } = kata;
  return (
    <a class="kata-link" href={`/kata/${id}`} title={title}>
      <i class={`state ${state}`} role="img" aria-label={state} />
      <span>{title}</span>
      {note ? <small>{note}</small> : <Difficulty {...kata} />}
    </a>
  );
}

/** The bar at the top of every screen. */
export function Header({ title, children }: Parent<{ title?: string }>): View {
  useEffect(() => void (document.title = title ? `${title} · kata` : "kata"), [title]);
  return (
    <header>
      <a href="/" class="brand">kata</a>
      <b>{title}</b>
      {children}
    </header>
  );
}
