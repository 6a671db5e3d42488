/** Finds the learner's own test files, and runs them as `deno test` would. */
import { basename, fromFileUrl, relative, resolve, toFileUrl } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { packagesFor } from "@shared/authoring/loading/preloads.ts";
import { onExit } from "../../../system/exit.ts";
import { isFile, textOf } from "../../../system/files.ts";
import { CONFIG, practicePath, ROOT } from "../../../system/paths.ts";
import type { TestFailure, TestRun } from "../../language.ts";
import { withAdvice } from "./test_advice.ts";

/** The names that `deno test` collects. */
const TEST_FILE =
  /(^|[\\/._])test\.([cm]?[jt]s|[jt]sx)$|[\\/]__tests__[\\/].*\.([cm]?[jt]s|[jt]sx)$/;
const MOST_OUTPUT = 32 * 2 ** 20;
const LIMIT_MS = 5000;
/** In place of a test's name, for an error that stops every file. */
export const LOADING = "loading the tests";

export const isTestFile = (path: string): boolean => TEST_FILE.test(path.slice(ROOT.length));

export interface TestOptions {
  limitMs: number;
  /** More flags for `deno test`. */
  flags?: string[];
  signal?: AbortSignal;
}

/** An error without Deno's quotation of the source, and the first place in the learner's files. */
function described(text: string): Pick<TestFailure, "message" | "file" | "line"> {
  const home = toFileUrl(practicePath()).href;
  const place = [...text.matchAll(/(file:\/\/\S+):(\d+):\d+\)?$/gm)]
    .find(([, url]) => url.startsWith(home));
  const message = text.replace(
    /(\n.*\n\s*\^+)?\n(\s+at |This error was not|\s*Stack backtrace)[^]*/,
    "",
  )
    .replace(/^error: (\(in promise\) )?/, "").replace(/\n\s*\n/g, "\n").trim();
  return { message, file: place ? fromFileUrl(place[1]) : null, line: Number(place?.[2]) || null };
}

/** Reads what `deno test` printed. Its reporters for machines leave out a file that does not load. */
export function readRun(stdout: string, stderr: string, stopped?: string): TestRun {
  const [, body, errors = ""] = stdout.match(
    /^([^]*?)(?:\n ERRORS \n\n([^]*)\n FAILURES \n[^]*)?$/,
  )!;
  const failed: { name: string; prints: string }[] = [];
  let passed = 0, from = 0;
  for (const result of body.matchAll(/^( *)(.*) \.\.\. (ok|FAILED|ignored) \(\d[^)]*\)$/gm)) {
    const [line, indent, name, outcome] = result;
    if (outcome === "FAILED") failed.push({ name, prints: body.slice(from, result.index) });
    if (outcome === "ok" && indent === "") passed++;
    from = result.index + line.length;
  }
  if (stopped) {
    const name = body.slice(from).match(/^ *(.+) \.\.\.$/m)?.[1] ?? LOADING;
    const failures = [{ name, message: stopped, prints: body.slice(from) }, ...failed]
      .map((failure) => ({ message: "It failed.", file: null, line: null, ...failure }));
    return { passed, failures, prints: body };
  }
  const headings = /^(?:(.*) => (.+):(\d+):\d+|(.+) \(uncaught error\))\n(?=error: )/gm;
  const failures = [...errors.matchAll(headings)].map((heading, i, all): TestFailure => {
    const [whole, name, file, line, unloaded] = heading;
    const error = described(errors.slice(heading.index + whole.length, all[i + 1]?.index));
    const at = failed.findIndex((test) => name?.endsWith(test.name));
    return {
      name: name ?? basename(unloaded),
      message: error.message,
      file: error.file ?? resolve(ROOT, file ?? unloaded),
      line: error.line ?? (Number(line) || null),
      prints: at < 0 ? "" : failed.splice(at, 1)[0].prints,
    };
  });
  // Such as a syntax error, which stops every file.
  const fatal = stderr.match(/^error: (?!Test failed)[^]*/m)?.[0];
  if (fatal) failures.push({ name: LOADING, ...described(fatal), prints: "" });
  return { passed, failures, prints: body, partial: /the "only" option was used/.test(stderr) };
}

/** The tests get no permissions and no type check, and are stopped at the limit. */
export async function runTests(files: string[], options: TestOptions): Promise<TestRun> {
  const { limitMs, flags = [], signal } = options;
  // Deno would take a * in the name of a folder above for a pattern.
  const paths = files.map((file) => relative(ROOT, file));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["test", "--no-check", "--no-prompt", "--config", CONFIG, ...flags, ...paths],
    cwd: ROOT,
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", RUST_BACKTRACE: "0" },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  let stopped: string | undefined;
  function stop(reason: string): Promise<unknown> {
    try {
      child.kill("SIGKILL");
      stopped ??= reason;
    } catch { /* It has ended already. */ }
    return child.status;
  }
  async function read(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
    let text = "";
    for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).length > MOST_OUTPUT) stop("It printed without end, and was stopped.");
    }
    return text;
  }
  const cancel = (): Promise<unknown> => stop("It was cancelled."), forget = onExit(cancel);
  signal?.addEventListener("abort", cancel);
  const late = `It had not ended after ${Math.round(limitMs / 1000)} s. Is there an endless loop?`;
  const timer = setTimeout(stop, limitMs, late);
  const [stdout, stderr, { success, code }] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    child.status,
  ]);
  clearTimeout(timer);
  forget();
  const run = readRun(stdout, stderr, success ? undefined : stopped);
  return success || run.partial || run.failures.length > 0
    ? run
    : readRun(stdout, stderr, `deno test ended early, with code ${code}.`);
}

/** Gives the tests the names that LeetCode preloads. The packages load only if a file uses one. */
export function preloadFlags(files: string[], signature?: Signature): string[] {
  const texts = files.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && isFile(file))
    .map((file) => textOf(file)!);
  const query = encodeURIComponent(JSON.stringify([packagesFor(texts), signature]));
  return [`--preload=${import.meta.resolve("./preload.ts").replaceAll(",", "%2C")}?${query}`];
}

/** The attempt's tests and the library's, or nothing if there are none. */
export async function runOwnTests(
  { id, signature }: Problem,
  all: string[],
  signal?: AbortSignal,
): Promise<TestRun | undefined> {
  const files = all.filter(isTestFile);
  if (files.length === 0) return undefined;
  const run = await runTests(files, {
    limitMs: LIMIT_MS,
    flags: preloadFlags(all, signature),
    signal,
  });
  return { ...run, failures: run.failures.map((failure) => withAdvice(id, failure)) };
}
