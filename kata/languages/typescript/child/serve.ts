/** Loads the solution, and answers the judge's requests until standard input closes. */
import { type Call, type Entry, prepareCall, type Step } from "@shared/authoring/call.ts";
import { enter, preload } from "@shared/authoring/loading/entry.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { Oversized } from "@shared/authoring/declaration/shape.ts";
import type { BatchRequest, LoadRequest, Reply } from "../../../runners/protocol.ts";
import { loadFault, placed, runFault } from "./faults.ts";
import { type Meter, meterPrints, output } from "./prints.ts";
import {
  cpuMs,
  type Fault,
  FLOOD,
  IDLE_KB,
  INDEX,
  LIMIT_MS,
  type Outcome,
  OUTPUT_LIMIT_BYTES,
  OVERSIZED,
  type Setup,
  type Solution,
  TICK,
  writeAll,
} from "./protocol.ts";

type Load = LoadRequest & Solution;

/** A batch ends early after this long, so that the judge can report, cancel or move on. */
const BATCH_MS = 100, BATCH_BYTES = 2 ** 20;
const SHORT_MS = 0.5;

let marker: string, state: Int32Array, meter: Meter;
// Taken before the solution can replace them.
const { parse, stringify } = JSON, { store } = Atomics, { stdin, memoryUsage } = Deno;
const now = performance.now.bind(performance);
const { setImmediate, setTimeout } = globalThis;
const collectGarbage = (globalThis as unknown as { gc(): void }).gc;

interface Copy {
  prepare(args: unknown[], step?: Step): Call;
  /** The instrumented copy's counts since they were last taken. */
  take?(): number[];
}

let sources: Sources = { root: "", texts: {}, missing: [] };
let ticks = 0, stray: Fault | undefined;
let plain: Copy | undefined, instrumented: Copy | undefined;

function send(replies: Reply[]): void {
  let text = "";
  for (let i = 0; i < replies.length; i++) text += `${marker}${stringify(replies[i])}\n`;
  store(state, TICK, 0); // A long reply waits for the judge to read it, which is not the solution's time.
  writeAll(output, text);
}

/** Reports, and waits to be killed. A throw could be caught by the solution. */
function die(fatal: Fault, index: number | undefined): never {
  send([{ fatal, index }]);
  while (true) Atomics.wait(state, IDLE_KB, state[IDLE_KB]);
}

function begin(index: number, capture: boolean): void {
  meter.start(capture);
  state[INDEX] = index;
  store(state, TICK, ++ticks);
}

const decoder = new TextDecoder(), chunk = new Uint8Array(1 << 16);

function nextRequest(): Load | BatchRequest | undefined {
  let text = "";
  for (let read; (read = stdin.readSync(chunk)) !== null;) {
    text += decoder.decode(chunk.subarray(0, read), { stream: true });
    if (chunk[read - 1] === 10) return parse(text);
  }
}

async function runCompiled({ sources, signature, compiled }: Load): Promise<Entry> {
  const { form, code } = compiled!;
  preload(undefined, signature);
  if (form === "script") return await enter(sources.root, code, signature);
  const url = sources.alias = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return await enter(sources.root, () => import(url), signature);
}

async function runWithLoader({ sources, signature, names }: Load): Promise<Entry> {
  const { default: process } = await import("node:process");
  for (const name of ["stdout", "stderr"]) {
    Object.defineProperty(process, name, { value: meter.stream, configurable: true });
  }
  process.exit = refuseExit;
  // Computed, or every process would load the parser before its first line.
  const { loadSolution }: typeof import("@shared/authoring/loading/load.ts") = await import(
    import.meta.resolve("@shared/authoring/loading/load.ts")
  );
  return await loadSolution(sources, signature, names);
}

async function copyOf(request: Load): Promise<Copy> {
  const solve = await (request.compiled ? runCompiled : runWithLoader)(request).catch((thrown) => {
    if (!request.compiled || !(thrown instanceof SyntaxError)) throw thrown;
    return runWithLoader(request); // It knows the line.
  });
  return { prepare: (args, step) => prepareCall(request.signature, solve, args, step) };
}

async function load(request: Load): Promise<void> {
  sources = request.sources;
  begin(0, true);
  plain = await copyOf(request).catch((thrown) => die(loadFault(thrown, sources), 0));
  send([{ done: true }]);
}

async function loadInstrumented(request: Load): Promise<void> {
  const hatch = globalThis as { __kata?: { take(): number[] } };
  delete hatch.__kata;
  begin(0, false);
  const copy = await copyOf(request).catch(() => undefined);
  const take = (globalThis as typeof hatch).__kata?.take?.bind(hatch.__kata);
  instrumented = copy && take && { ...copy, take };
  send([{ done: true, refused: instrumented ? undefined : true }]);
}

let cpuBefore = 0, cpuReadAt = -Infinity, cpuTickMs = 0;

/** Runs a call, and leaves in its `ms` the time that runners/protocol.ts defines. */
function runTimed(call: Call, isExact: boolean): void {
  // Asking for CPU time costs more than a tiny case does, so a reading may serve for a millisecond.
  if (isExact || now() - cpuReadAt > 1) [cpuBefore, cpuReadAt] = [cpuMs(), now()];
  call.ms = 0;
  call.run();
  if (call.ms <= SHORT_MS) return;
  const cpuAfter = cpuMs();
  while (cpuTickMs === 0) cpuTickMs = cpuMs() - cpuAfter;
  call.ms = Math.min(call.ms, cpuAfter - cpuBefore + cpuTickMs);
}

function runOne(args: unknown[], { counted, timed, warmUps, step }: BatchRequest): Outcome {
  const { prepare, take } = counted ? instrumented! : plain!;
  const call = prepare(args, step), outcome: Outcome = { ms: 0 };
  try {
    for (let left = warmUps; left >= 0; left--) runTimed(call, timed);
    const answer = call.answer();
    if (answer.length > OUTPUT_LIMIT_BYTES) throw new Oversized();
    outcome.answer = answer;
  } catch (thrown) {
    outcome.fault = thrown instanceof Oversized ? OVERSIZED : runFault(thrown, sources);
  }
  outcome.ms = call.ms;
  if (take) outcome.counts = take();
  return outcome;
}

async function runBatch(request: BatchRequest): Promise<void> {
  const { inputs, capture, settle } = request;
  const outcomes: Outcome[] = [], until = now() + BATCH_MS;
  let bytes = 0;
  do {
    begin(outcomes.length, capture);
    outcomes.push(runOne(inputs[outcomes.length], request));
    bytes += outcomes.at(-1)!.answer?.length ?? 0;
  } while (outcomes.length < inputs.length && bytes < BATCH_BYTES && now() < until);
  // Lets a stray rejection come to light.
  await new Promise((wake) => settle ? setTimeout(wake, 3) : setImmediate(wake));
  if (stray) die(stray, outcomes.length === 1 ? 0 : undefined);
  send([...outcomes, { done: true }]);
}

function refuseExit(code?: unknown): never {
  const verdict = plain ? "runtime-error" : "compile-error";
  const message = `Called exit(${code ?? ""}). Return the answer instead`;
  die(placed({ verdict, message }, new Error(), sources), state[INDEX]);
}

function onUncaught(event: Event): void {
  event.preventDefault();
  const { error, reason } = event as ErrorEvent & PromiseRejectionEvent;
  const fault = runFault(error ?? reason, sources);
  stray ??= { ...fault, message: `Nothing caught this: ${fault.message}` };
}

function confine(): void {
  meter = meterPrints(() => die(placed(FLOOD, new Error(), sources), state[INDEX]));
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, onUncaught);
  Object.assign(Deno, { exit: refuseExit });
  Object.assign(globalThis, { close: refuseExit });
  // The cache is a way to write to disk that needs no permission.
  for (const name of ["caches", "Worker", "localStorage"]) Reflect.deleteProperty(globalThis, name);
  Deno.permissions.revokeSync({ name: "read", path: import.meta.dirname });
  Error.stackTraceLimit = 30;
}

/** Not to be awaited: a worker that runs out of memory during a top-level await hangs in silence. */
export async function serve(setup: Setup): Promise<void> {
  const { exit } = Deno;
  ({ marker, state } = setup);
  confine();
  await new Promise((wake) => setImmediate(wake));
  state[IDLE_KB] = memoryUsage().rss / 1024;
  for (let request; (request = nextRequest());) {
    state[LIMIT_MS] = request.limitMs;
    if ("inputs" in request) await runBatch(request);
    else await (request.counted ? loadInstrumented : load)(request);
    if (memoryUsage().rss / 1024 - state[IDLE_KB] > setup.memoryMb * 1024 / 2) collectGarbage();
  }
  exit(0);
}
