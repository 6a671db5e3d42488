/**
 * The sandbox's first thread. It starts the watchdog, and then runs the solution itself if it was
 * given a deep stack. If not, that takes a Node worker, which costs four times a bare start.
 */
import { heapMb, overMemory, report, type Setup, TICK } from "./protocol.ts";
import { serve } from "./serve.ts";

const [marker, memoryMb, stack] = Deno.args;
const state = new Int32Array(new SharedArrayBuffer(16));
const setup: Setup = { marker, memoryMb: Number(memoryMb), parent: Deno.ppid, state };

const watchdog = new Worker(new URL("./watchdog.ts", import.meta.url), { type: "module" });
watchdog.postMessage(setup);
// It must load before the permission to read it is given up, and its memory is not the solution's.
await new Promise((resolve) => watchdog.onmessage = resolve);

if (stack === "deep") serve(setup);
else {
  const { Worker } = await import("node:worker_threads");
  const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: heapMb(setup.memoryMb) };
  // The worker intercepts every way to exit. In the middle of a case, only a refused allocation ends it.
  const end = (): never => {
    if (state[TICK] !== 0) report(setup, overMemory(setup.memoryMb));
    Deno.exit(0);
  };
  new Worker(new URL("./worker.ts", import.meta.url), { workerData: setup, resourceLimits })
    .on("error", (error: Error & { code?: string }) => {
      if (error.code === "ERR_WORKER_OUT_OF_MEMORY") end();
      report(setup, { verdict: "runtime-error", message: String(error) });
    }).on("exit", end);
}
