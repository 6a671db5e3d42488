/** State that every screen needs: the address, the server's answers, and stored settings. */
import { useEffect, useRef, useState } from "./packages.ts";

export function useEvent<Kind extends Event>(type: string, listener: (event: Kind) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const handle = (event: Event): void => latest.current(event as Kind);
    addEventListener(type, handle, true);
    return () => removeEventListener(type, handle, true);
  }, [type]);
}

export function navigate(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", address);
  dispatchEvent(new Event("popstate"));
  if (how === "pushState") scrollTo(0, 0);
}

/** A value in the address, which a reload keeps. Changing it adds no step for Back. */
export function useParameter(name: string): [string, (value: string) => void] {
  function set(value: string): void {
    const address = new URL(location.href);
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
    navigate(address.href, "replaceState");
  }
  return [new URLSearchParams(location.search).get(name) ?? "", set];
}

/** What does not fit in the browser's storage is just not kept. */
export function store(storage: Storage, key: string, value: unknown): void {
  try {
    storage.setItem(key, JSON.stringify(value));
  } catch {
    storage.removeItem(key);
  }
}

export function useStored<Value>(
  key: string,
  initial: Value,
  storage: Storage = localStorage,
): [Value, (value: Value | ((old: Value) => Value)) => void] {
  const [value, set] = useState<Value>(() => JSON.parse(storage.getItem(key) ?? "null") ?? initial);
  useEffect(() => store(storage, key, value), [value]);
  return [value, set];
}

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  reload(): void;
}

/** Loads again when `inputs` change, or when the server comes back after a failure. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[] = [],
): Loaded<Value> {
  const [{ value, error }, set] = useState<{ value?: Value; error?: string }>({});
  const reload = (): void =>
    void load().then((value) => set({ value }), ({ message }) => set({ error: message }));
  useEffect(reload, inputs);
  useEvent("connected", () => error && reload());
  return { value, error, reload };
}
