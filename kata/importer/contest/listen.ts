/** Receives what the Competitive Companion extension posts. */
import { decode } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { MOST_JSON_BYTES } from "./contest.ts";

/** The extension posts to each of these. The last is cph's, which an open editor may hold. */
const PORTS = [10043, 10045, 10042, 6174, 4244, 1327, 27121];

export class Refusal extends Error {
  constructor(readonly status: number, reason: string) {
    super(reason);
  }
}

/**
 * Any page that the user has open can post to a local port. A browser then names the page in
 * `Origin`, and a page that has pointed its own domain here still names that in `Host`.
 */
export async function bodyOf(request: Request): Promise<string> {
  const origin = request.headers.get("origin"), { hostname } = new URL(request.url);
  if (origin !== null && !/^(chrome|moz|safari-web)-extension:\/\//.test(origin)) {
    throw new Refusal(403, "it came from a web page");
  }
  if (!["localhost", "127.0.0.1"].includes(hostname)) {
    throw new Refusal(403, "it was meant for another host");
  }
  if (request.method !== "POST") throw new Refusal(405, "it was no POST");
  if (!/^application\/json\b/i.test(request.headers.get("content-type") ?? "")) {
    throw new Refusal(415, "its Content-Type was not application/json");
  }
  const chunks: BlobPart[] = [], tooLarge = new Refusal(413, "it was over the cap of 8 MiB");
  if (Number(request.headers.get("content-length")) > MOST_JSON_BYTES) throw tooLarge;
  let length = 0;
  for await (const chunk of request.body ?? []) {
    if ((length += chunk.length) > MOST_JSON_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return decode(await new Blob(chunks).bytes());
}

/** Serves this machine alone, on `port` or else on the first of the extension's that is free. */
export function serve(
  port: number | undefined,
  handler: (request: Request) => Promise<Response>,
): Deno.HttpServer<Deno.NetAddr> {
  if (port !== undefined && port > 65_535) throw new UsageError("A port is at most 65535.");
  const ports = port === undefined ? PORTS : [port];
  for (const port of ports) {
    try {
      return Deno.serve({ hostname: "127.0.0.1", port, onListen(): void {} }, handler);
    } catch (error) {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    }
  }
  throw new UsageError(`Another program listens on ${ports.join(", ")}. Choose a free --port.`);
}
