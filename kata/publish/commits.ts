/** Git, by its plumbing, so that the user's branch, index and files stay as they are. */
import { join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { askGit, git, type GitOptions, tryGit } from "../system/git.ts";
import { projectPath } from "../system/paths.ts";
import { blobsNamedIn, subjectOf } from "./messages.ts";
import { type Submission, submissionAt } from "./submissions.ts";

/** The project must be the repository, not a folder that was unpacked inside another one. */
export async function requireRepository(): Promise<void> {
  const { ok, stdout, stderr } = await tryGit(["rev-parse", "--show-toplevel"], {
    env: { LC_ALL: "C" },
  });
  if (ok && Deno.realPathSync(stdout.replace(/\n$/, "")) === projectPath()) return;
  if (!ok && !stderr.includes("not a git repository")) {
    throw new UsageError(printable(stderr.trim()));
  }
  throw new UsageError(
    "This copy is not a git repository. Clone your fork, and copy practice/ into it.",
  );
}

export function commitOf(revision: string): Promise<string | undefined> {
  return askGit(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
}

export async function requireCommit(revision: string): Promise<string> {
  const commit = await commitOf(revision);
  if (commit) return commit;
  throw new UsageError(`"${oneLine(revision, 80)}" is not a commit in this repository.`);
}

export async function linesOf(args: string[], options?: GitOptions): Promise<string[]> {
  return (await git(args, options)).split("\n").filter(Boolean);
}

export function blobOf(commit: string, path: string): Promise<string | undefined> {
  return askGit(["rev-parse", "--verify", "--quiet", `${commit}:${path}`]);
}

/** Whether the last submission of this solution, as of a commit, was a draft. */
export async function isDraft(commit: string, submission: Submission): Promise<boolean> {
  const patterns = [true, false].map((draft) => `--grep=^${subjectOf(submission, draft)}$`);
  const flags = ["-1", "-i", "--basic-regexp", "--format=%s", "--no-show-signature"];
  return /^Draft /.test(await git(["log", ...flags, ...patterns, commit, "--"]));
}

/** The versions of a file that `submit` wrote in a commit's past, newest first. A squash has several. */
export async function submitted(commit: string, path: string): Promise<string[][]> {
  const blobs: string[][] = [];
  for (const made of await linesOf(["rev-list", "--full-history", commit, "--", path])) {
    const message = await git(["log", "-1", "--no-show-signature", "--format=%B", made]);
    const named = blobsNamedIn(message, submissionAt(path)!).reverse();
    // Earlier releases did not name the version in the message.
    const isOld = named.length === 0 && /^(Solve|Draft) \S+ as \S+\n/.test(message);
    if (isOld) named.push(await blobOf(made, path) ?? "");
    if (named.length > 0) blobs.push(named);
  }
  return blobs;
}

/** Unlike `git commit`, `commit-tree` does not heed the setting that asks for a signature. */
export async function commitTree(
  tree: string,
  parents: string[],
  message: string,
): Promise<string> {
  const signs =
    await git(["config", "--type=bool", "--default=false", "commit.gpgSign"]) === "true";
  const flags = [...parents.flatMap((parent) => ["-p", parent]), ...signs ? ["-S"] : []];
  return await git(["commit-tree", ...flags, "-m", message, tree]);
}

export async function pathsIn(commit: string, ...folders: string[]): Promise<string[]> {
  return (await git(["ls-tree", "-r", "-z", "--name-only", commit, "--", ...folders])).split("\0")
    .slice(0, -1);
}

/** Runs git commands against an index of their own, which starts as this commit. */
export async function withIndex<T>(
  commit: string,
  use: (options: GitOptions) => Promise<T>,
): Promise<T> {
  using scratch = scratchFolder();
  const options = { env: { GIT_INDEX_FILE: join(scratch.path, "index") } };
  await git(["read-tree", "--no-sparse-checkout", commit], options);
  return await use(options);
}
