/**
 * The watchdog's own process. It reads lines of `<group> <megabytes>`, where 0 withdraws a group.
 * It freezes a group that passes its cap, and prints its id. When its input ends, the judge is gone,
 * and it kills every group that is left.
 */
import { groupMeter, HAS_PROC } from "./usage.ts";

const POLL_MS = HAS_PROC ? 20 : 100;

const groups = new Map<number, () => boolean>();

function signal(group: number, name: Deno.Signal): void {
  try {
    Deno.kill(-group, name);
  } catch { /* Nothing of it is left. */ }
}

function poll(): void {
  for (const [group, isOver] of groups) {
    if (!isOver()) continue;
    // Frozen and not killed, so that the judge learns the cause before it sees the death.
    signal(group, "SIGSTOP");
    groups.set(group, () => false);
    console.log(String(group));
  }
}

const timer = setInterval(poll, POLL_MS);
let rest = "";
for await (const piece of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (rest + piece).split("\n");
  rest = lines.pop()!;
  for (const line of lines) {
    const [group, capMb] = line.split(" ").map(Number), measure = groupMeter(group);
    if (capMb === 0) groups.delete(group);
    else groups.set(group, () => capMb < Infinity && (measure()?.mb ?? 0) > capMb);
  }
}
clearInterval(timer);
for (const group of groups.keys()) signal(group, "SIGKILL");
