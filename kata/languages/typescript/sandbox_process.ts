/** One sandbox process: its flags, its requests and replies, and its end. */
import { join } from "@std/path";
import { needsPackages } from "@shared/authoring/loading/preloads.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { UsageError } from "../../system/errors.ts";
import { onExit } from "../../system/exit.ts";
import { ROOT, SOLUTION_IMPORT_MAP, WINDOWS } from "../../system/paths.ts";
import {
  type Fault,
  FLOOD,
  heapMb,
  MEMORY_LIMIT_MB,
  OUTPUT_LIMIT_BYTES,
  overMemory,
  PRINTS_KEPT,
  type Reply,
  type Request,
  timedOut,
} from "./child/protocol.ts";

const CHILD = join("kata", "languages", "typescript", "child");
const SLOW_FLOOD_BYTES = 100_000;
/** Writing an answer into a reply can make it six times as long. */
const LONGEST_REPLY = 7 * OUTPUT_LIMIT_BYTES;
/** Deno needs these to find its cache. The solution cannot read them. */
const PASSED_ON = [
  ...["DENO_DIR", "HOME", "XDG_CACHE_HOME", "NPM_CONFIG_REGISTRY"],
  ...["LOCALAPPDATA", "USERPROFILE", "SystemRoot"],
];

/**
 * The flags of a process that may read `shared/` and this path, and do nothing else. Commas part
 * the list and cannot be escaped, so the path starts from the root, whose name may have one.
 */
export function confinement(path: string): string[] {
  return [
    ...["--no-config", "--no-lock", "--no-prompt", "--no-remote", "--cached-only"],
    `--import-map=${SOLUTION_IMPORT_MAP}`,
    `--allow-read=shared,${path}`,
  ];
}

/** A confined process cannot download, so the preloaded packages are put in Deno's cache for it. */
export async function fetchPackages({ texts }: Sources): Promise<void> {
  if (!Object.values(texts).some(needsPackages)) return;
  // Computed, or Deno would download them for everyone.
  await import(import.meta.resolve("@shared/preloaded.ts")).catch((error) => {
    throw new UsageError(
      `The first use of LeetCode's queues and heaps needs the npm registry: ${error.message}`,
    );
  });
}

/** Gives a command a stack of 64 MB where the system allows, and then adds the word "deep" to it. */
function withStack(command: string[]): string[] {
  const script = 'ulimit -s 65500 2>/dev/null && exec "$@" deep; exec "$@"';
  return WINDOWS ? command : ["/bin/sh", "-c", script, "sh", ...command];
}

function isFault(fault: Fault | undefined): boolean {
  return /^(time-limit|memory-limit|output-limit|runtime-error|compile-error)$/.test(
    fault?.verdict ?? "",
  ) &&
    typeof fault?.message === "string" &&
    (fault.line === undefined || Number.isInteger(fault.line));
}

/** The solution shares a thread with the code that replies, so a reply is checked like any input. */
function parseReply(line: string): Reply {
  try {
    const reply: Reply = JSON.parse(line);
    const sound = reply.fatal
      ? isFault(reply.fatal)
      : reply.outcomes!.every(({ ms, answer, fault, prints, counts }) =>
        Number.isFinite(ms) && ms >= 0 && prints === undefined &&
        (counts === undefined || Array.isArray(counts)) &&
        (fault ? isFault(fault) : typeof answer === "string")
      );
    if (sound) return reply;
  } catch { /* Reported below. */ }
  return { fatal: { verdict: "runtime-error", message: "Garbled the judge's own messages" } };
}

let early: SandboxProcess | undefined;

/** Starts a process before it is known what for, so that it is ready by the time the judge is. */
export function startEarly(): void {
  early ??= new SandboxProcess(MEMORY_LIMIT_MB);
}

/** A process that has run nothing. */
export function freshProcess(memoryMb: number = MEMORY_LIMIT_MB): SandboxProcess {
  const process = early;
  if (!process || memoryMb !== MEMORY_LIMIT_MB) return new SandboxProcess(memoryMb);
  early = undefined;
  return process;
}

export class SandboxProcess {
  readonly #marker = `\x1e${crypto.randomUUID()}`;
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<void>;
  #settle: (reply: Reply) => void = () => {};
  #lastWords: Reply | undefined;
  #prints = "";
  #printed = 0;
  #outOfMemory = false;

  constructor(memoryMb: number) {
    const env: Record<string, string> = {
      NO_COLOR: "1",
      DENO_NO_UPDATE_CHECK: "1",
      DENO_NO_PACKAGE_JSON: "1",
    };
    for (const name of PASSED_ON) if (Deno.env.has(name)) env[name] = Deno.env.get(name)!;
    const [program, ...args] = withStack([
      Deno.execPath(),
      "run",
      "--quiet",
      ...confinement(`${CHILD},${join("kata", "runners", "outcome.ts")}`),
      `--v8-flags=--stack-size=60000,--expose-gc,--max-old-space-size=${heapMb(memoryMb)}`,
      join(CHILD, "main.ts"),
      this.#marker,
      String(memoryMb),
    ]);
    this.#child = new Deno.Command(program, {
      args,
      cwd: ROOT,
      clearEnv: true,
      env,
      // Out of the terminal's reach, or Ctrl-C would look like a crash of the solution.
      detached: !WINDOWS,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#input = this.#child.stdin.getWriter();
    const forget = onExit(() => {
      this.#settle = () => {};
      return this.kill();
    });
    const { status, stdout, stderr } = this.#child;
    this.#ended = Promise.all([status, this.#read(stdout), this.#read(stderr)]).then(([end]) => {
      forget();
      this.#input.close().catch(() => {});
      const fatal: Fault = this.#outOfMemory ? overMemory(memoryMb) : {
        verdict: "runtime-error",
        message: `Ended without an answer (${end.signal ?? end.code})`,
      };
      this.#settle(this.#lastWords ??= { fatal });
    });
  }

  /** The reply to a request, and what was printed meanwhile. After a fatal reply, the process is gone. */
  async ask(request: Request, onSent?: () => void): Promise<Reply & { prints: string }> {
    const { promise, resolve } = Promise.withResolvers<Reply>();
    this.#settle = resolve;
    if (this.#lastWords) this.#ended.then(() => resolve(this.#lastWords!));
    // Only in case the watchdog itself is stuck.
    const backstop = setTimeout(
      () => this.#fail({ fatal: timedOut(request.limitMs) }),
      6 * request.limitMs + 20_000,
    );
    this.#input.write(new TextEncoder().encode(`${JSON.stringify(request)}\n`)).then(
      onSent,
      () => {},
    );
    const reply = await promise.finally(() => clearTimeout(backstop));
    const prints = this.#prints;
    // Writes that the sandbox cannot count are slow, so such a flood meets the time limit first.
    if (reply.fatal?.verdict === "time-limit" && this.#printed > SLOW_FLOOD_BYTES) {
      reply.fatal = FLOOD;
    }
    [this.#prints, this.#printed] = ["", 0];
    return { ...reply, prints };
  }

  kill(): Promise<void> {
    try {
      this.#child.kill("SIGKILL");
    } catch { /* It has ended already. */ }
    return this.#ended;
  }

  #fail(reply: Reply): void {
    this.#lastWords ??= reply;
    this.kill();
  }

  #print(text: string): void {
    this.#prints += text.slice(0, PRINTS_KEPT - this.#prints.length);
    this.#printed += text.length;
    this.#outOfMemory ||= /Fatal (JavaScript|process) (out of memory|invalid size)/.test(text);
    if (this.#printed > OUTPUT_LIMIT_BYTES) {
      this.#fail({ fatal: FLOOD });
    }
  }

  /** Parts a stream into replies and prints. */
  async #read(stream: ReadableStream<Uint8Array>): Promise<void> {
    const decoder = new TextDecoder(), marker = this.#marker;
    let text = "", inReply = false;
    for await (const chunk of stream) {
      text += decoder.decode(chunk, { stream: true });
      // A long reply comes in many pieces, and is not searched again for each.
      if (inReply && !chunk.includes(10) && text.length < LONGEST_REPLY) continue;
      for (let start; (start = text.indexOf(marker)) >= 0;) {
        this.#print(text.slice(0, start));
        text = text.slice(start);
        const end = text.indexOf("\n");
        if (end < 0) break;
        const reply = parseReply(text.slice(marker.length, end));
        text = text.slice(end + 1);
        if (reply.fatal) this.#fail(reply);
        else if (!this.#lastWords) this.#settle(reply);
      }
      if ((inReply = text.startsWith(marker) && text.length < LONGEST_REPLY)) continue;
      // The end of the text may be the first half of a marker.
      const held = text.indexOf(marker[0], text.length - marker.length);
      this.#print(held < 0 ? text : text.slice(0, held));
      text = held < 0 ? "" : text.slice(held);
    }
  }
}
