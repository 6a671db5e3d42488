/** Serves the page on 127.0.0.1, and answers its calls. */
import { createHash } from "node:crypto";
import { isImported } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { projectPath } from "../system/paths.ts";
import { Access, randomToken } from "./access.ts";
import { loadAssets, pageHtml } from "./assets.ts";
import { runJob, runningJobs, startSpare } from "./jobs.ts";
import { type Call, lineOf, perform } from "./protocol.ts";
import { QUICK_ACTIONS } from "./quick_actions.ts";

const PAGES = /^\/((kata|learn)\/[^/]+|import)?$/;
const MOST_BYTES = 8_000_000;
/** The page's first call has the cores to itself for this long. */
const SPARE_DELAY_MS = 700;

async function repliesTo(request: Request): Promise<BodyInit> {
  const bytes = Number(request.headers.get("content-length") ?? Infinity);
  if (bytes > MOST_BYTES) return lineOf({ error: "That is too much text for the page." });
  const call: Call = await request.json(), { action, ticket } = call;
  if (action === "stop") return lineOf({ result: await runningJobs.get(ticket)?.stop() ?? null });
  // An imported problem's code may have been edited since this process loaded it.
  const isStale = action === "start" && isImported(String(call.id));
  const isQuick = Object.hasOwn(QUICK_ACTIONS, action) && !isStale;
  return isQuick ? lineOf(await perform(QUICK_ACTIONS, call)) : runJob(call);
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

export async function serveWorkbench(
  port: number | undefined,
): Promise<{ access: Access; finished: Promise<void> }> {
  const assets = await loadAssets();
  const server = listen(port === undefined ? [usualPort(), 0] : [port], async (request) => {
    const intercepted = access.intercept(request);
    if (intercepted) return intercepted;
    const { pathname } = new URL(request.url), nonce = randomToken();
    const respond = (type: string, body: BodyInit, status: number = 200): Response => {
      const headers = { ...access.headers(nonce), "content-type": `${type}; charset=utf-8` };
      return new Response(body, { status, headers });
    };
    if (request.method === "POST") return respond("application/json-seq", await repliesTo(request));
    if (assets.has(pathname)) return respond(...assets.get(pathname)!);
    if (!PAGES.test(pathname)) return respond("text/plain", "There is no such page.\n", 404);
    setTimeout(startSpare, SPARE_DELAY_MS);
    return respond("text/html", pageHtml(nonce));
  });
  const access = new Access(server.addr.port);
  return { access, finished: server.finished };
}
