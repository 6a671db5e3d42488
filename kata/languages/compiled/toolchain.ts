/** Finding the learner's compiler, and running it within limits. */
import { dirname, fromFileUrl, join } from "@std/path";
import { excerpt } from "@shared/authoring/text/text.ts";
import { LoadFailure } from "../../runners/runner.ts";
import { installedUnder } from "../../system/confine.ts";
import { Cancelled, UsageError } from "../../system/errors.ts";
import { filesUnder, isFile, statOf } from "../../system/files.ts";
import { USER_FOLDER, WINDOWS } from "../../system/paths.ts";
import { run } from "../../system/subprocess.ts";
import { CACHE_BYTES, cached } from "../../system/cache.ts";

const LIMITS = { limitMs: 300_000, memoryMb: 2048, outputBytes: 2 ** 22 };
const MOST_ERRORS = 3;

/** Messages are parsed, so they must be in English. Java needs UTF-8 to open a path beyond ASCII. */
export const LOCALE = { LANGUAGE: "en", LC_ALL: "C.UTF-8" };

export interface Compiler {
  path: string;
  /** Changes when the compiler is replaced. */
  stamp: string;
  /** Its installation, which the programs that it builds need too. */
  readable: string[];
  env?: Record<string, string>;
  /** What to install, as a sentence. */
  advice: string;
}

/** The paths that these programs have on the PATH, in the order of the names. */
export function onPath(names: string[]): string[] {
  const folders = (Deno.env.get("PATH") ?? "").split(WINDOWS ? ";" : ":").filter(Boolean);
  return names.flatMap((name) =>
    folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name))
  ).filter(isFile);
}

/** Throws `UsageError` if none is on the PATH. */
export function requireProgram(names: string[], advice: string): string {
  const [path] = onPath(names);
  if (path) return path;
  throw new UsageError(`There is no ${names.join(" or ")} on the PATH. ${advice}`);
}

/** What a tool says about itself, on either stream. Throws `UsageError` if it fails. */
export function askTool(path: string, args: string[], advice: string): string {
  const { success, stdout, stderr } = new Deno.Command(path, { args, cwd: USER_FOLDER })
    .outputSync();
  const said = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("").trim();
  if (success) return said;
  throw new UsageError(`${path} did not start. ${advice}\n${excerpt(said, 200, 6).join("\n")}`);
}

/** The file may be a wrapper that stays the same across updates, so its version counts too. */
export function compilerAt(path: string, version: string, advice: string): Compiler {
  const real = Deno.realPathSync(path), { size, mtime } = statOf(path)!;
  const readable = [real, ...[path, real].flatMap((one) => installedUnder(dirname(dirname(one))))];
  return { path, stamp: `${real} ${size} ${Number(mtime)} ${version}`, readable, advice };
}

export function compileError(message: string, line?: number): LoadFailure {
  return new LoadFailure({ verdict: "compile-error", message, line }, "");
}

/** The first errors, each above the learner's line as they wrote it. */
export function compileErrorOf(
  errors: { message: string; line?: number }[],
  source: string,
): LoadFailure {
  const lines = source.split("\n");
  const texts = errors.map(({ message, line }) =>
    line ? `${message}\n${line} | ${lines[line - 1]?.trim() ?? ""}` : message
  );
  return compileError([...new Set(texts)].slice(0, MOST_ERRORS).join("\n"), errors[0].line);
}

interface CompileOptions {
  /** Files to write into the folder first, by their paths there. */
  texts?: Record<string, string>;
  /** What it may read elsewhere. */
  sources?: string[];
  signal?: AbortSignal;
}

/** Runs the compiler confined to a folder, once for each list of arguments. Returns any errors. */
export async function compile(
  { path, readable, env }: Compiler,
  commands: string[][],
  cwd: string,
  { texts = {}, sources = [], signal }: CompileOptions,
): Promise<string | undefined> {
  for (const [name, text] of Object.entries(texts)) {
    Deno.mkdirSync(join(cwd, name, ".."), { recursive: true });
    Deno.writeTextFileSync(join(cwd, name), text);
  }
  const access = { readable: [...readable, ...sources], scratch: cwd };
  const options = { ...LIMITS, cwd, signal, access, env: { ...LOCALE, ...env } };
  const failed = (await Promise.all(commands.map((args) => run(path, args, options))))
    .find(({ ok }) => !ok);
  if (failed?.stopped === "cancelled") throw new Cancelled();
  if (failed?.stopped === "time" || failed?.stopped === "memory") {
    throw compileError(`The compiler took too much ${failed.stopped}`);
  }
  if (failed?.stderr.includes("No space left on device")) {
    throw new UsageError(`The compiler found no space left in ${cwd}.`);
  }
  return failed && failed.stderr + failed.stdout;
}

/**
 * The folder in which a harness has been compiled: once for each compiler, and for each version of
 * the files under `harness`, which are copied there. Throws `UsageError` if the compiler cannot.
 */
export function precompiled(
  compiler: Compiler,
  harness: URL,
  commands: string[][],
): Promise<string> {
  const sources = fromFileUrl(harness);
  const texts = Object.fromEntries(
    filesUnder(sources).map((file) => [file.slice(sources.length), Deno.readTextFileSync(file)]),
  );
  return cached([compiler.stamp, commands, texts], async (folder) => {
    const errors = await compile(compiler, commands, folder, { texts });
    if (errors === undefined) return;
    const said = excerpt(errors, 200, 6).join("\n");
    throw new UsageError(`${compiler.path} is too old or incomplete. ${compiler.advice}\n${said}`);
  }, CACHE_BYTES);
}
