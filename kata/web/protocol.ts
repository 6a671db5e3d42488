/** What the page, the server and a job's process say to each other. A call is one POST request. */
import type { KataRequest } from "../actions/common/subject.ts";
import { checkedId } from "../catalogue/problems.ts";
import { languageNamed } from "../languages/languages.ts";
import { explained } from "../system/errors.ts";

export interface Call {
  action: string;
  /** The kata and the language that the page's address names, or else "". */
  id: string;
  lang: string;
  request: unknown;
  /** The action "stop" ends the call with this ticket. */
  ticket: string;
}

/** An action's first argument. The call's request is its second. */
export type Kata = KataRequest;

/** One line of the response. The last has `result` or `error`. */
export interface Reply<Result = unknown> {
  status?: string;
  warning?: string;
  /** The part of the result that is known already. */
  early?: Result;
  result?: Result;
  error?: string;
}

/** It begins with a record separator, since a problem's own code may print in a job's process. */
export const lineOf = (reply: Reply): string => `\n\x1e${JSON.stringify(reply)}\n`;
/** Only in a job's process. */
export const send = (reply: Reply): void => console.log(lineOf(reply));

export async function perform(
  actions: Record<string, (kata: Kata, request: never) => unknown>,
  { action, id, lang, request }: Call,
): Promise<Reply> {
  if (!Object.hasOwn(actions, action)) return { error: "There is no such action." };
  try {
    const kata = { id: id && await checkedId(id), lang: lang ? languageNamed(lang) : undefined };
    return { result: await actions[action](kata, request as never) ?? null };
  } catch (error) {
    const shown = explained(error);
    return { error: shown instanceof Error ? shown.stack! : String(shown) };
  }
}
