/** What the learner should hear about their stored work. Whoever prints listens here. */

let listener = (_text: string): void => {};
const said = new Set<string>();

export function onNotice(listen: (text: string) => void): void {
  listener = listen;
  said.clear();
}

/** One process says each thing once. */
export function notice(text: string): void {
  if (said.has(text)) return;
  said.add(text);
  listener(text);
}
