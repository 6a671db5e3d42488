/** Runs a learner's code in the test runner's own thread, without letting it take the run over. */
import process from "node:process";
import { format } from "node:util";
import { Script } from "node:vm";

export const LIMIT_MS = 2000;
const PRINTS_KEPT = 50;

/** Outside a test, an exit with code 0 would look like a green run. */
function refusingExit(): Disposable {
  const exits = [Deno.exit, process.exit] as const;
  Deno.exit = process.exit = (): never => {
    throw new Error("Called exit(). Return the answer instead");
  };
  return { [Symbol.dispose]: () => void ([Deno.exit, process.exit] = exits) };
}

/** Keeps the first prints, and then one line that says there were more. */
function catching(prints: string[]): Disposable {
  const original = { ...console };
  for (const method of ["log", "info", "debug", "warn", "error"] as const) {
    console[method] = (...values: unknown[]): void => {
      if (prints.length > PRINTS_KEPT) return;
      prints.push(prints.length < PRINTS_KEPT ? format(...values) : "… and more prints");
    };
  }
  return { [Symbol.dispose]: () => void Object.assign(console, original) };
}

/** A loop outside any function blocks this thread while it loads, so another one keeps watch. */
export async function loadInTime<T>(load: () => Promise<T>, prints: string[]): Promise<T> {
  const watch = `setTimeout(() => {
    const message = "solution.ts never finished loading. Is there an endless loop outside the function?";
    Deno.stderr.writeSync(new TextEncoder().encode("\\n" + message + "\\n"));
    Deno.kill(Deno.pid, "SIGKILL");
  }, ${2 * LIMIT_MS})`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(watch)}`, {
    type: "module",
  });
  using _exit = refusingExit(), _prints = catching(prints);
  try {
    return await load();
  } finally {
    worker.terminate();
  }
}

/** Throws what `isTimeOut` knows, if the call does not end. */
export function callInTime<T>(call: () => T, prints: string[], limitMs: number = LIMIT_MS): T {
  using _exit = refusingExit(), _prints = catching(prints);
  return new Script("call()").runInNewContext({ call }, {
    timeout: Math.ceil(limitMs),
    displayErrors: false,
  });
}

export function isTimeOut(thrown: unknown): boolean {
  return (thrown as { code?: string })?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
