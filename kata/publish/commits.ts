/** Git, by its plumbing, so that the user's branch, index and files stay as they are. */
import { join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { askGit, git, type GitOptions, tryGit } from "../system/git.ts";
import { projectPath } from "../system/paths.ts";

export interface Change {
  path: string;
  /** Git's mode for the new file: 100644 for a plain one, and 000000 for a deleted one. */
  mode: string;
  blob: string;
}

/** The project must be the repository, not a folder that was unpacked inside another one. */
export async function requireRepository(): Promise<void> {
  const env = { LC_ALL: "C" };
  const { ok, stdout, stderr } = await tryGit(["rev-parse", "--show-toplevel"], { env });
  if (ok && Deno.realPathSync(stdout.replace(/\n$/, "")) === projectPath()) return;
  throw new UsageError(
    ok || stderr.includes("not a git repository")
      ? "This copy is not a git repository. Clone your fork, and copy practice/ into it."
      : printable(stderr.trim()),
  );
}

/** Git's name for an object, such as `main` or `HEAD:README.md`, if there is one. */
export function hashOf(name: string): Promise<string | undefined> {
  return askGit(["rev-parse", "--verify", "--quiet", "--end-of-options", name]);
}

export async function requireCommit(revision: string): Promise<string> {
  const commit = await hashOf(`${revision}^{commit}`);
  if (commit) return commit;
  throw new UsageError(`"${oneLine(revision, 80)}" is not a commit in this repository.`);
}

export async function linesOf(args: string[], options?: GitOptions): Promise<string[]> {
  return (await git(args, options)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
}

export function pathsIn(commit: string, ...folders: string[]): Promise<string[]> {
  return linesOf(["ls-tree", "-r", "-z", "--name-only", commit, "--", ...folders]);
}

export function writeBlob(input: string): Promise<string> {
  return git(["hash-object", "-w", "--no-filters", "--stdin"], { input });
}

/** These commits, less those that another of them contains. */
export async function newest(...commits: (string | undefined)[]): Promise<string[]> {
  const all = [...new Set(commits)].filter((commit) => commit !== undefined);
  const kept = all.length > 1 ? await linesOf(["merge-base", "--independent", ...all]) : all;
  return all.filter((commit) => kept.includes(commit));
}

/** What `head` has changed since it left `base`. */
export async function changesBetween(base: string, head: string): Promise<Change[]> {
  const fork = await git(["merge-base", base, head]);
  const diff = await git(["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev", fork, head]);
  const entries = diff.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g);
  return [...entries].map(([, mode, blob, path]) => ({ path, mode, blob }));
}

/** Runs a command on an index of its own, which holds a commit's files with these changes. */
export async function withIndex(
  commit: string,
  changes: Change[],
  args: string[],
  input?: string,
): Promise<string> {
  using scratch = scratchFolder();
  const env = { GIT_INDEX_FILE: join(scratch.path, "index") };
  const entries = changes.map(({ path, mode, blob }) => `${mode} ${blob}\t${path}\0`);
  await git(["read-tree", "--no-sparse-checkout", commit], { env });
  await git(["update-index", "-z", "--index-info"], { env, input: entries.join("") });
  return await git(args, { env, input });
}

/** A new commit, with these changes to its first parent. */
export async function commitWith(
  parents: string[],
  changes: Change[],
  message: string,
): Promise<string> {
  const tree = await withIndex(parents[0], changes, ["write-tree"]);
  // Unlike `git commit`, `commit-tree` does not heed the setting that asks for a signature.
  const signs = await askGit(["config", "--type=bool", "commit.gpgSign"]) === "true";
  const flags = [...parents.flatMap((parent) => ["-p", parent]), ...signs ? ["-S"] : []];
  return await git(["commit-tree", ...flags, "-m", message, tree]);
}
