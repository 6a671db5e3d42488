/** One way out of the program, so that no process, folder or terminal mode is left behind. */

import { explained } from "./errors.ts";

const cleanups = new Set<() => unknown>();
let listening = false;
let leaving: Promise<never> | undefined;

/**
 * Runs the clean-ups, latest first, and ends the process. The first caller wins. An error is shown
 * last, once the terminal is itself again.
 */
export function exit(code: number, error?: unknown): Promise<never> {
  return leaving ??= (async (): Promise<never> => {
    for (const cleanup of [...cleanups].reverse()) {
      try {
        await cleanup();
      } catch { /* What it would have removed is gone already. */ }
    }
    if (error !== undefined) console.error("error:", explained(error));
    Deno.exit(code);
  })();
}

/** Registers a clean-up for any exit, signals included. Returns a function that withdraws it. */
export function onExit(cleanup: () => unknown): () => void {
  if (!listening) {
    listening = true;
    const signals: [Deno.Signal, number][] = Deno.build.os === "windows"
      ? [["SIGINT", 130], ["SIGBREAK", 149]]
      : [["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], ["SIGTERM", 143]];
    for (const [signal, code] of signals) Deno.addSignalListener(signal, () => exit(code));
    for (const type of ["error", "unhandledrejection"]) {
      addEventListener(type, (event) => {
        event.preventDefault();
        const { error, reason } = event as ErrorEvent & PromiseRejectionEvent;
        exit(2, error ?? reason);
      });
    }
  }
  cleanups.add(cleanup);
  return () => void cleanups.delete(cleanup);
}

/** A temporary folder that goes when its `using` block ends, or when the program does. */
export function scratchFolder(): { path: string } & Disposable {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "kata-" }));
  const remove = (): void => Deno.removeSync(path, { recursive: true });
  const forget = onExit(remove);
  return {
    path,
    [Symbol.dispose](): void {
      forget();
      try {
        remove();
      } catch { /* The program is leaving, and has removed it. */ }
    },
  };
}
