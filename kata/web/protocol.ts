/** The messages between the page, the server and a job's process. Each is one JSON text. */
import { checkedId } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { languageNamed } from "../languages/languages.ts";
import { explained } from "../system/errors.ts";

/** The page numbers its calls. One with no `action` stops the call of that number. */
export interface Call {
  number: number;
  action?: string;
  request?: unknown;
}

export interface Progress<Result = never> {
  status?: string;
  warning?: string;
  /** The part of the result that is known already. */
  early?: Result;
}

/** A call gets any number of the first form, and then one of the others. */
export type Reply = { progress: Progress<unknown> } | { result: unknown } | { error: string };

export type Actions = Record<
  string,
  (request: never, tell: (progress: Progress<unknown>) => void) => unknown
>;

export async function perform(
  actions: Actions,
  { action, request }: Call,
  send: (reply: Reply) => void,
): Promise<void> {
  try {
    if (!Object.hasOwn(actions, action!)) return send({ error: "There is no such action." });
    send({
      result: await actions[action!](request as never, (progress) => send({ progress })) ?? null,
    });
  } catch (error) {
    const shown = explained(error);
    send({ error: shown instanceof Error ? shown.stack! : String(shown) });
  }
}

export interface KataRequest {
  id: string;
  /** A language's id. */
  lang?: string;
}

export const languageOf = (id?: string): LanguageInfo | undefined =>
  id ? languageNamed(id) : undefined;

/** As an action takes it. No other member of a request is passed on. */
export async function kataOf(
  { id, lang }: KataRequest,
): Promise<{ id: string; lang?: LanguageInfo }> {
  return { id: await checkedId(id), lang: languageOf(lang) };
}
