/** Finding the learner's compiler, and running it within limits. */
import { join } from "@std/path";
import { excerpt } from "@shared/authoring/text/text.ts";
import { LoadFailure } from "../../runners/runner.ts";
import { Cancelled, UsageError } from "../../system/errors.ts";
import { filesUnder, isFile, statOf } from "../../system/files.ts";
import { WINDOWS } from "../../system/paths.ts";
import { run } from "../../system/subprocess.ts";
import { cached } from "../../system/cache.ts";

const LIMITS = { limitMs: 300_000, memoryMb: 2048, outputBytes: 2 ** 22 };
const MOST_ERRORS = 3;

export interface Compiler {
  path: string;
  /** Changes when the compiler is replaced. Asking for its version would cost a start. */
  stamp: string;
  /** What to install, as a sentence. */
  advice: string;
}

/** The first of these programs on the PATH. Throws `UsageError` if there is none. */
export function findCompiler(names: string[], advice: string): Compiler {
  const folders = (Deno.env.get("PATH") ?? "").split(WINDOWS ? ";" : ":").filter(Boolean);
  const path = names.flatMap((name) =>
    folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name))
  ).find(isFile);
  if (!path) throw new UsageError(`There is no ${names.join(" or ")} on the PATH. ${advice}`);
  const { size, mtime } = statOf(path)!;
  return { path, stamp: `${Deno.realPathSync(path)} ${size} ${Number(mtime)}`, advice };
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

/** Runs the compiler in a folder, once for each list of arguments. Returns its errors, if it fails. */
export async function compile(
  { path }: Compiler,
  commands: string[][],
  cwd: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  // Its messages are parsed, so they must be in English.
  const options = { ...LIMITS, cwd, signal, env: { LANGUAGE: "en", LC_MESSAGES: "C" } };
  const failed = (await Promise.all(commands.map((args) => run(path, args, options))))
    .find(({ ok }) => !ok);
  if (failed?.stopped === "cancelled") throw new Cancelled();
  if (failed?.stopped === "time" || failed?.stopped === "memory") {
    throw compileError(`The compiler took too much ${failed.stopped}`);
  }
  return failed && failed.stderr + failed.stdout;
}

/**
 * The folder in which a harness has been compiled: once for each compiler, and for each version of
 * the files under `sources`, which are copied there. Throws `UsageError` if the compiler cannot.
 */
export function precompiled(
  language: string,
  compiler: Compiler,
  sources: string,
  commands: string[][],
): Promise<string> {
  const files = filesUnder(sources)
    .map((file) => [file.slice(sources.length), Deno.readTextFileSync(file)]);
  return cached([language, compiler.stamp, commands, files], async (folder) => {
    for (const [name, text] of files) {
      Deno.mkdirSync(join(folder, name, ".."), { recursive: true });
      Deno.writeTextFileSync(join(folder, name), text);
    }
    const errors = await compile(compiler, commands, folder);
    if (errors === undefined) return;
    const said = excerpt(errors, 200, 6).join("\n");
    throw new UsageError(`${compiler.path} is too old or incomplete. ${compiler.advice}\n${said}`);
  });
}
