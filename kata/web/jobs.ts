/** Runs a call in a process of its own, so that the server stays free to save and to stop it. */
import { fromFileUrl } from "@std/path";
import { CONFIG } from "../system/paths.ts";
import { type Child, start } from "../system/subprocess.ts";
import type { Call } from "./protocol.ts";

const MAIN = fromFileUrl(import.meta.resolve("./job_main.ts"));

/** Started ahead, so that a verdict does not wait for the judge to load. */
let spare: Child | undefined;
/** By ticket. */
export const runningJobs = new Map<string, Child>();

export function startSpare(): Child {
  if (spare) return spare;
  const child = spare = start(Deno.execPath(), ["run", "-A", "--config", CONFIG, MAIN]);
  child.ended.then(() => spare = spare === child ? undefined : spare);
  return child;
}

/** Its replies. A job outlives its page, so that a reload does not cut a commit short. */
export function runJob(call: Call): ReadableStream<Uint8Array> {
  const child = startSpare(), { stdin, stdout, stderr } = child.process;
  spare = undefined;
  runningJobs.set(call.ticket, child);
  child.ended.then(() => runningJobs.delete(call.ticket)).then(startSpare);
  stdin.getWriter().write(new TextEncoder().encode(`${JSON.stringify(call)}\n`)).catch(() => {});
  new Response(stderr).bytes().then((complaint) => Deno.stderr.writeSync(complaint));
  // The second copy is read to its end, so that the job goes on when the page has gone.
  const [replies, copy] = stdout.tee();
  copy.pipeTo(new WritableStream());
  return replies;
}
