/** Pulls and pushes `practice/` to a remote of the learner's own. */
import { isAbsolute, join } from "@std/path";
import { oneLine } from "@shared/authoring/text.ts";
import { writeIndex } from "../catalogue/case_files.ts";
import { allIds, isImported, loadProblem } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { statOf, textOf } from "../system/files.ts";
import { isInside, KATA, practicePath, ROOT, userPath } from "../system/paths.ts";
import { languageOfFile, loadLanguage } from "../languages/languages.ts";
import { isAsLaid } from "./attempt.ts";
import { ask, COMMITTER, git, GitError } from "./git.ts";
import { type Merged, mergeTrees, type Store, type Tree } from "./merge.ts";
import { PROGRESS_FILE } from "./progress.ts";
import { commitAll, inRepository } from "./repository.ts";

export interface Synced extends Pick<Merged, "kept"> {
  /** Without any name and password. */
  remote: string;
  /** How many files came in, and how many went out. */
  pulled: number;
  pushed: number;
}

/** What a host may put into a new repository. */
const BOILERPLATE = /^(readme|licen[sc]e|\.git)[^/]*$/i;

const withoutSecrets = (text: string): string => text.replace(/(:\/\/)[^/@\s]+@/g, "$1");

async function addressOf(typed: string | undefined): Promise<string> {
  const known = await ask("config", "--get", `remote.${typed ?? "origin"}.url`);
  if (known) return known;
  if (!typed) {
    throw new UsageError(
      `Name a remote once. Make an empty, private repository, and run: ${KATA} sync <its address>`,
    );
  }
  // As git tells them apart: an address has a colon before any slash, and is no Windows drive.
  if (/^[^-/\\][^/\\]+:/.test(typed)) return typed;
  const path = [userPath(typed), userPath(`${typed}.git`)].find(statOf);
  if (!path) {
    throw new UsageError(
      `"${oneLine(typed, 80)}" is neither a repository's address nor a folder that exists.`,
    );
  }
  const real = Deno.realPathSync(path),
    own = [join(ROOT, ".git"), Deno.realPathSync(practicePath())];
  if (real !== ROOT && !own.some((folder) => isInside(folder, real))) return path;
  throw new UsageError("That is this project itself. Practice needs a repository of its own.");
}

/** The branch to use, and its commit, fetched. A new remote has none. */
async function fetched(address: string): Promise<{ branch: string; commit?: string }> {
  const refs = await git(["ls-remote", "--symref", "--", address], { remote: true });
  const main = "refs/heads/main", has = (ref: string): boolean => refs.includes(`\t${ref}\n`);
  // An empty remote does not list its HEAD, which names the branch that a clone will look for.
  const head = refs || (isAbsolute(address) && textOf(join(address, "HEAD"))) || "";
  const branch = has(main) ? main : head.match(/^ref: (refs\/heads\/\S+)(\tHEAD)?$/m)?.[1] ?? main;
  if (!has(branch)) return { branch };
  await git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", address, branch], {
    remote: true,
  });
  return { branch, commit: await ask("rev-parse", "FETCH_HEAD") };
}

/** A file's content is named by its mode and its hash. */
async function treeOf(commit: string | undefined): Promise<Tree> {
  const listing = commit ? await git(["ls-tree", "-r", "-z", commit]) : "";
  const entries = listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
  return new Map(entries.map(([, mode, hash, path]) => [path, `${mode} ${hash}`]));
}

function changesBetween(a: Tree, b: Tree): number {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path))
    .length;
}

const store: Store = {
  read: (content) => git(["cat-file", "blob", content.split(" ")[1]]),
  write: async (input) =>
    `100644 ${(await git(["hash-object", "-w", "--stdin"], { input })).trim()}`,
  async isLaid(path: string, content: string): Promise<boolean> {
    const [id, name] = path.split("/");
    const language = languageOfFile(path);
    if (!language || !allIds().includes(id)) return false;
    const problem = await loadProblem(id).catch(() => undefined);
    return problem !== undefined &&
      isAsLaid(problem, await loadLanguage(language), name, await store.read(content));
  },
};

async function mergeCommit(tree: Tree, theirs: string): Promise<string> {
  using scratch = scratchFolder();
  const env = { GIT_INDEX_FILE: join(scratch.path, "index") };
  const input = [...tree].map(([path, content]) => `${content}\t${path}\0`).join("");
  await git(["update-index", "-z", "--index-info"], { env, input });
  const hash = (await git(["write-tree"], { env })).trim();
  return (await git(["commit-tree", hash, "-p", "HEAD", "-p", theirs, "-m", "Merge"])).trim();
}

/** Practice must never be pushed into a fork of the project, or into any other work. */
async function requirePractice(commit: string, tree: Tree): Promise<void> {
  if (tree.has(PROGRESS_FILE) || [...tree.keys()].every((path) => BOILERPLATE.test(path))) return;
  if (await ask("rev-list", "-1", `--author=${COMMITTER}`, commit)) return;
  throw new UsageError(
    "That repository holds something other than practice, and is left alone. Name an empty one.",
  );
}

async function pull(commit: string, ours: Tree, theirs: Tree): Promise<Merged["kept"]> {
  const base = await ask("merge-base", "HEAD", commit);
  if (base === commit) return [];
  if (!base) await requirePractice(commit, theirs);
  const { tree, kept } = base === await ask("rev-parse", "HEAD")
    ? { tree: undefined, kept: [] }
    : await mergeTrees(await treeOf(base), ours, theirs, store);
  // This changes no file unless it can change them all, and none that was saved meanwhile.
  const next = tree ? await mergeCommit(tree, commit) : commit;
  await git(["merge", "--quiet", "--ff-only", "--no-overwrite-ignore", next]);
  for (const id of allIds()) {
    const folders = ["counterexamples", ...(isImported(id) ? ["cases"] : [])];
    folders.map((name) => practicePath(id, name)).filter(statOf).forEach(writeIndex);
  }
  await commitChanges("Index the merged cases");
  return kept;
}

async function commitChanges(message: string): Promise<void> {
  const hasChanges = await git(["status", "--porcelain", "--untracked-files=all"]) !== "";
  if (hasChanges || !await ask("rev-parse", "--verify", "HEAD")) await commitAll(message);
}

async function exchange(typed: string | undefined): Promise<Synced> {
  const address = await addressOf(typed), { branch, commit } = await fetched(address);
  await commitChanges("Keep the practice so far");
  const [ours, theirs] = await Promise.all([treeOf("HEAD"), treeOf(commit)]);
  const kept = commit ? await pull(commit, ours, theirs) : [];
  await git(
    [
      "push",
      "--quiet",
      "--no-follow-tags",
      "--recurse-submodules=no",
      "--",
      address,
      `HEAD:${branch}`,
    ],
    { remote: true },
  );
  if (address !== await ask("config", "--get", `remote.${typed}.url`)) {
    await git(["config", "remote.origin.url", address]);
  }
  const now = await treeOf("HEAD");
  const [pulled, pushed] = [ours, theirs].map((tree) => changesBetween(tree, now));
  return { remote: withoutSecrets(address), pulled, pushed, kept };
}

export async function sync(typed: string | undefined): Promise<Synced> {
  try {
    return await inRepository(() => exchange(typed));
  } catch (error) {
    if (error instanceof GitError) {
      throw new UsageError(
        `${withoutSecrets(error.message)}\nNothing is lost. Sync again once that is mended.`,
      );
    }
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UsageError("This needs git, and there is none on your PATH.");
  }
}
