/** What an action says while it runs. The terminal and the page each listen here. */

type Listener = (text: string) => void;

let noticeListener: Listener | undefined, statusListener: Listener | undefined;
const said = new Set<string>();

export function onNotice(listener: Listener): void {
  noticeListener = listener;
  said.clear();
}

export function onStatus(listener: Listener): void {
  statusListener = listener;
}

/** Something that the learner should know besides the result. A listener hears each only once. */
export function notice(text: string): void {
  if (!said.has(text)) noticeListener?.(text);
  said.add(text);
}

/** What is being done just now. The next status replaces it. */
export function status(text: string): void {
  statusListener?.(text);
}
