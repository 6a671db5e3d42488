/**
 * Each screen is a page of its own, whose state is plain variables. Whatever changes one calls
 * `redraw`. What must outlive a reload is in the address, or in the browser's storage.
 */

export let redraw = (): void => {};

export function onRedraw(draw: () => void): void {
  redraw = draw;
}

export function parameter(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/** It adds no step for Back. */
export function setParameter(name: string, value: string): void {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(null, "", address);
  redraw();
}

export const reload = (): void => location.reload();

/** What does not fit in the browser's storage is just not kept. */
export function store(storage: Storage, key: string, value: unknown): void {
  try {
    storage.setItem(key, JSON.stringify(value));
  } catch {
    storage.removeItem(key);
  }
}

export function stored<Value>(storage: Storage, key: string, otherwise: Value): Value {
  return JSON.parse(storage.getItem(key) ?? "null") ?? otherwise;
}
