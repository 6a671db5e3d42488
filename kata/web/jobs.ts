/** Runs a call in a process of its own, so that the server stays free to save and to stop it. */
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fromFileUrl } from "@std/path";
import { CONFIG } from "../system/paths.ts";
import { type Child, start } from "../system/subprocess.ts";
import type { Call, Reply } from "./protocol.ts";

const MAIN = fromFileUrl(import.meta.resolve("./job_main.ts")), MARKER = crypto.randomUUID();

/** Started ahead, so that a verdict does not wait for the judge to load. */
let spare: Child | undefined;

export function startSpare(): Child {
  if (spare) return spare;
  const child = spare = start(Deno.execPath(), ["run", "-A", "--config", CONFIG, MAIN, MARKER]);
  child.ended.then(() => spare = spare === child ? undefined : spare);
  return child;
}

export async function runJob(
  call: Call,
  send: (reply: Reply) => void,
  signal: AbortSignal,
): Promise<void> {
  const { process: { stdin, stdout, stderr }, stop } = startSpare();
  spare = undefined;
  signal.addEventListener("abort", () => stop());
  const complaint = new Response(stderr).text();
  stdin.getWriter().write(new TextEncoder().encode(`${JSON.stringify(call)}\n`)).catch(() => {});
  let isAnswered = false;
  for await (const line of createInterface({ input: Readable.from(stdout.values()) })) {
    if (!line.startsWith(MARKER)) continue;
    const reply: Reply = JSON.parse(line.slice(MARKER.length));
    isAnswered ||= !("progress" in reply);
    send(reply);
  }
  if (!isAnswered) send({ error: `It ended with no answer. ${await complaint}` });
  startSpare();
}
