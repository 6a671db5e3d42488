/**
 * Caps the memory of process groups, and ends them if the judge is killed. One process of its own
 * does this for all of them, since the judge's thread may be busy for seconds, or gone.
 */
import { fromFileUrl } from "@std/path";
import { WINDOWS } from "./paths.ts";

const listeners = new Map<number, () => void>();
let input: WritableStreamDefaultWriter<Uint8Array> | undefined;

async function listen(output: ReadableStream<Uint8Array>): Promise<void> {
  const decoder = new TextDecoder();
  // A line is far shorter than what a pipe passes in one piece.
  for await (const chunk of output) {
    for (const group of decoder.decode(chunk).split("\n")) listeners.get(Number(group))?.();
  }
}

function start(): WritableStreamDefaultWriter<Uint8Array> {
  const main = fromFileUrl(import.meta.resolve("./watchdog_main.ts"));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--allow-all", "--no-config", "--no-lock", main],
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" },
    detached: true,
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  listen(child.stdout);
  child.unref();
  return child.stdin.getWriter();
}

function send(group: number, capMb: number): void {
  (input ??= start()).write(new TextEncoder().encode(`${group} ${capMb}\n`)).catch(() => {});
}

/**
 * Watches a process that was spawned `detached`, with all that it starts. Past the cap, which may be
 * `Infinity`, they are frozen and `onOver` must kill them. Returns a function to call once they are
 * gone. It does nothing on Windows.
 */
export function watchGroup(leader: number, capMb: number, onOver: () => void): () => void {
  if (WINDOWS) return () => {};
  listeners.set(leader, onOver);
  send(leader, capMb);
  return () => {
    if (listeners.delete(leader)) send(leader, 0);
  };
}

/** Ends a process that was spawned `detached`, and all that it started. */
export function killGroup(leader: number): void {
  try {
    if (WINDOWS) {
      new Deno.Command("taskkill", { args: ["/F", "/T", "/PID", `${leader}`] }).outputSync();
    } else Deno.kill(-leader, "SIGKILL");
  } catch { /* Nothing of it is left. */ }
}
