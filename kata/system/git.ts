/** Running git. */
import { printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "./errors.ts";
import { type Finished, run, type RunOptions } from "./subprocess.ts";

export interface GitOptions extends RunOptions {
  /** What goes before the command's name. The default is `--literal-pathspecs`. */
  flags?: string[];
  /** Keep the last newline of the output. */
  exact?: boolean;
}

/** Git ran, and refused. */
export class GitError extends UsageError {}

export class GitMissing extends UsageError {}

/** Runs git, in the project's root unless `cwd` is given. Throws only `GitMissing`. */
export async function tryGit(args: string[], options: GitOptions = {}): Promise<Finished> {
  try {
    return await run("git", [...options.flags ?? ["--literal-pathspecs"], ...args], options);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new GitMissing(
      "This needs git, and there is none on your PATH. Install git, and try again.",
    );
  }
}

/** The output of a command that must work, without its last newline. Throws `GitError`. */
export async function git(args: string[], options?: GitOptions): Promise<string> {
  const { ok, stdout, stderr } = await tryGit(args, options);
  if (ok) return options?.exact ? stdout : stdout.replace(/\n$/, "");
  throw new GitError(`git ${args[0]} failed: ${printable(stderr.trim())}`);
}

/** The first line of git's output, or undefined if there is none or git fails. */
export async function askGit(args: string[], options?: GitOptions): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(args, options);
  return ok && stdout.split("\n")[0] || undefined;
}
