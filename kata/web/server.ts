/** Serves the page on 127.0.0.1, and answers its calls over one WebSocket. */
import { createHash } from "node:crypto";
import { isImported } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { projectPath } from "../system/paths.ts";
import { Access, randomToken } from "./access.ts";
import { loadAssets, pageHtml } from "./assets.ts";
import { runJob, startSpare } from "./jobs.ts";
import { type Call, type KataRequest, perform, type Reply } from "./protocol.ts";
import { QUICK_ACTIONS } from "./quick_actions.ts";

const PAGES = /^\/((kata|learn)\/[^/]+|import)?$/;
const MOST_CHARACTERS = 8_000_000;
/** The page's first call has the cores to itself for this long. */
const SPARE_DELAY_MS = 700;

/** An imported problem's code may have been edited since this process loaded it. */
function isQuick({ action, request }: Call): boolean {
  const isStale = action === "start" && isImported(String((request as KataRequest)?.id));
  return Object.hasOwn(QUICK_ACTIONS, action!) && !isStale;
}

/** A job outlives its page, so that a reload does not cut a commit or the end of a mock short. */
function answerCalls(socket: WebSocket): void {
  const jobs = new Map<number, AbortController>();
  socket.onmessage = async ({ data }) => {
    try {
      if (data.length > MOST_CHARACTERS) return socket.close(1009);
      const call: Call = JSON.parse(data), { number } = call;
      const send = (reply: Reply): void => {
        if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ number, ...reply }));
      };
      if (call.action === undefined) return jobs.get(number)?.abort();
      if (isQuick(call)) return await perform(QUICK_ACTIONS, call, send);
      jobs.set(number, new AbortController());
      await runJob(call, send, jobs.get(number)!.signal);
      jobs.delete(number);
    } catch {
      socket.close(1007); // It was no call.
    }
  };
}

/** A browser keeps unsaved text and settings by port, so a project has the same one each time. */
function usualPort(): number {
  return 20_000 + createHash("sha256").update(projectPath()).digest().readUInt16BE() % 10_000;
}

/** On the first of these ports that is free. */
function listen(
  [port, ...others]: number[],
  handler: Deno.ServeHandler,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname: "127.0.0.1", port, onListen: () => {} }, handler);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    if (others.length > 0) return listen(others, handler);
    throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  }
}

/** `onBuild` is called if the page must first be bundled. */
export async function serveWorkbench(
  port: number | undefined,
  onBuild: () => void,
): Promise<{ access: Access; finished: Promise<void> }> {
  const assets = await loadAssets(onBuild);
  const server = listen(port === undefined ? [usualPort(), 0] : [port], (request) => {
    const intercepted = access.intercept(request);
    if (intercepted) return intercepted;
    const { pathname } = new URL(request.url), nonce = randomToken();
    if (pathname === "/socket" && request.headers.get("upgrade") === "websocket") {
      const { socket, response } = Deno.upgradeWebSocket(request);
      answerCalls(socket);
      setTimeout(startSpare, SPARE_DELAY_MS);
      return response;
    }
    const asset = PAGES.test(pathname) ? pageHtml(nonce) : assets.get(pathname);
    const type = `${asset?.type ?? "text/plain"}; charset=utf-8`;
    const headers = { ...access.headers(nonce), "content-type": type };
    return new Response(asset?.text ?? "There is no such page.\n", {
      status: asset ? 200 : 404,
      headers,
    });
  });
  const access = new Access(server.addr.port);
  return { access, finished: server.finished };
}
