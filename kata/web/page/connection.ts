/** Calls the server's actions, and connects again when it comes back. */
import type { Progress, Reply } from "../protocol.ts";
import type { QUICK_ACTIONS } from "../quick_actions.ts";
import type { Results, SLOW_ACTIONS } from "../slow_actions.ts";

type Actions = typeof QUICK_ACTIONS & typeof SLOW_ACTIONS;
export type Action = keyof Actions;
type RequestOf<Name extends Action> = Parameters<Actions[Name]>[0];
export type ResultOf<Name extends Action> = Awaited<ReturnType<Actions[Name]>>;

export const OFFLINE = "The server is not running. Run “kata open” again.";
const RETRY_MS = 1000;

const waiting = new Map<number, (reply: Reply) => void>();
let socket: WebSocket, settled: Promise<unknown>, calls = 0;

/** The window gets the events "connected" and "disconnected". */
function connect(): void {
  const { promise, resolve } = Promise.withResolvers<void>();
  [socket, settled] = [new WebSocket(`ws://${location.host}/socket`), settled ?? promise];
  socket.onopen = () => {
    resolve();
    dispatchEvent(new Event("connected"));
  };
  socket.onmessage = ({ data }) => {
    const { number, ...reply } = JSON.parse(data);
    waiting.get(number)?.(reply);
  };
  socket.onclose = () => {
    resolve();
    for (const reply of waiting.values()) reply({ error: OFFLINE });
    dispatchEvent(new Event("disconnected"));
    setTimeout(connect, RETRY_MS);
  };
}
connect();

export interface CallOptions {
  onProgress?(progress: Progress<Results>): void;
  /** Aborting it stops the action. */
  signal?: AbortSignal;
}

export async function call<Name extends Action>(
  action: Name,
  request?: RequestOf<Name>,
  { onProgress, signal }: CallOptions = {},
): Promise<ResultOf<Name>> {
  await settled;
  signal?.throwIfAborted();
  if (socket.readyState !== WebSocket.OPEN) throw new Error(OFFLINE);
  const number = ++calls, { promise, resolve, reject } = Promise.withResolvers<ResultOf<Name>>();
  waiting.set(number, (reply) => {
    if ("progress" in reply) onProgress?.(reply.progress as Progress<Results>);
    else if ("error" in reply) reject(new Error(reply.error));
    else resolve(reply.result as ResultOf<Name>);
  });
  signal?.addEventListener("abort", () => {
    if (waiting.has(number)) socket.send(JSON.stringify({ number }));
    reject(signal.reason);
  });
  socket.send(JSON.stringify({ number, action, request }));
  return await promise.finally(() => waiting.delete(number));
}
