/** Calls the server's actions. */
import type { Reply } from "../protocol.ts";
import type { QUICK_ACTIONS } from "../quick_actions.ts";
import type { SLOW_ACTIONS } from "../slow_actions.ts";
import { parameter } from "./state.ts";

type Actions = typeof QUICK_ACTIONS & typeof SLOW_ACTIONS & { stop(): void };
export type ResultOf<Name extends keyof Actions> = Awaited<ReturnType<Actions[Name]>>;

const OFFLINE =
  "The server has stopped. Run “kata open” again. Until then, this browser keeps what you type.";
/** A browser finishes a request after its page has gone only if it is small. */
const SMALL_CHARACTERS = 10_000;

export async function call<Name extends keyof Actions>(
  action: Name,
  request?: Parameters<Actions[Name]>[1],
  ticket: string = crypto.randomUUID(),
  onReply?: (reply: Reply<ResultOf<Name>>) => void,
): Promise<ResultOf<Name>> {
  const id = location.pathname.match(/^\/kata\/(.*)/)?.[1] ?? "";
  const body = JSON.stringify({ action, id, lang: parameter("lang"), request, ticket });
  const keepalive = document.hidden && body.length < SMALL_CHARACTERS;
  const response = await fetch("/", { method: "POST", body, keepalive }).catch(() => {});
  // A server that has started again has another token, and refuses this page's.
  if (!response?.ok) throw new Error(OFFLINE);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop()!;
    for (const line of lines.filter((line) => line.startsWith("\x1e"))) {
      const reply: Reply<ResultOf<Name>> = JSON.parse(line.slice(1));
      if (reply.error) throw new Error(reply.error);
      if (reply.result !== undefined) return reply.result;
      onReply?.(reply);
    }
  }
  throw new Error("It ended with no answer. The terminal of “kata open” may say why.");
}
