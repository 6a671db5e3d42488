/** A thread that stays free to watch the solution's time and memory. */
import {
  cpuMs,
  type Fault,
  GRACE,
  IDLE_KB,
  LIMIT_MS,
  overMemory,
  report,
  type Setup,
  TICK,
  timedOut,
} from "./protocol.ts";

const POLL_MS = 10;
/** On Windows, asking for the parent walks the list of all processes. */
const POLLS_A_PARENT_CHECK = 100;
/** On a busy machine the clock runs well ahead of CPU time, so the limit on it is loose. */
const CLOCK_FACTOR = 5;

/** Returns when a limit is passed, or with nothing when the judge is gone. */
function watch({ state, memoryMb, parent }: Setup): Fault | undefined {
  const never = new Int32Array(new SharedArrayBuffer(4));
  let tick = 0, cpuAtTick = 0, clockAtTick = 0;
  for (let polls = 1; polls % POLLS_A_PARENT_CHECK !== 0 || Deno.ppid === parent; polls++) {
    Atomics.wait(never, 0, 0, POLL_MS);
    const now = Atomics.load(state, TICK);
    if (now !== tick) [tick, cpuAtTick, clockAtTick] = [now, cpuMs(), performance.now()];
    if (tick === 0) continue;

    if (Deno.memoryUsage().rss / 1024 - state[IDLE_KB] > memoryMb * 1024) {
      return overMemory(memoryMb);
    }
    const cpu = cpuMs() - cpuAtTick, clock = performance.now() - clockAtTick;
    const limit = state[LIMIT_MS], asleep = cpu < clock / 20;
    if (clock > limit * GRACE && (cpu > limit * GRACE || asleep || clock > limit * CLOCK_FACTOR)) {
      return timedOut(limit);
    }
  }
}

addEventListener("message", (event) => {
  (self as unknown as Worker).postMessage("watching");
  const setup: Setup = (event as MessageEvent).data, fatal = watch(setup);
  try {
    if (fatal) report(setup, fatal);
  } finally {
    Deno.kill(Deno.pid, "SIGKILL"); // An exit would end only this thread.
  }
});
