/** Pulls and pushes `practice/` to a remote of the learner's own. */
import { allIds, loadProblem } from "../../catalogue/problems.ts";
import { languageOfFile, loadLanguage } from "../../languages/languages.ts";
import { UsageError } from "../../system/errors.ts";
import { GitError } from "../../system/git.ts";
import { isAsLaid } from "../attempt.ts";
import { indexCases } from "../counterexamples.ts";
import { ask, COMMITTER, git } from "../git.ts";
import { contentOf, differences, stageNew, type Tree, treeOf, writeTree } from "../git_trees.ts";
import { PROGRESS_FILE } from "../progress.ts";
import { checkOut } from "../recovery.ts";
import { commitAll, inRepository } from "../repository.ts";
import { mergeTrees } from "./merge.ts";
import { addressOf, fetched, push, withoutSecrets } from "./remote.ts";
import type { Move, Store } from "./sides.ts";

export interface Synced {
  /** Without any name and password. */
  remote: string;
  /** How many files came in, and how many went out. */
  pulled: number;
  pushed: number;
  moves: Move[];
}

/** What a host may put into a new repository. */
const BOILERPLATE = /^(readme|licen[sc]e|\.git)[^/]*$/i;

const store: Store = {
  read: contentOf,
  write: async (input) => `100644 ${await git(["hash-object", "-w", "--stdin"], { input })}`,
  isTaken: (id) => allIds().includes(id),
  async isLaid(path: string, content: string): Promise<boolean> {
    const [id, name] = path.split("/");
    const language = languageOfFile(path);
    if (!language || !allIds().includes(id)) return false;
    const problem = await loadProblem(id).catch(() => undefined);
    return problem !== undefined &&
      isAsLaid(problem, await loadLanguage(language), name, await store.read(content));
  },
};

/** Practice must never be pushed into a fork of the project, or into any other work. */
async function requirePractice(commit: string, tree: Tree): Promise<void> {
  if (tree.has(PROGRESS_FILE) || [...tree.keys()].every((path) => BOILERPLATE.test(path))) return;
  if (await ask("rev-list", "-1", `--author=${COMMITTER}`, commit)) return;
  throw new UsageError(
    "That repository holds something other than practice, and is left alone. Name an empty one.",
  );
}

async function pull(commit: string, ours: Tree, theirs: Tree): Promise<Move[]> {
  const base = await ask("merge-base", "HEAD", commit);
  if (base === commit) return [];
  if (!base) await requirePractice(commit, theirs);
  let next = commit, moves: Move[] = [];
  if (base !== await ask("rev-parse", "HEAD")) {
    const merged = await mergeTrees(await treeOf(base), ours, theirs, store);
    const parents = ["-p", "HEAD", "-p", commit];
    next = await git(["commit-tree", await writeTree(merged.tree), ...parents, "-m", "Merge"]);
    moves = merged.moves;
  }
  await checkOut(next);
  allIds().forEach(indexCases);
  await commitChanges("Index the merged cases");
  return moves;
}

async function commitChanges(message: string): Promise<void> {
  await stageNew();
  const hasChanges = await git(["status", "--porcelain"]) !== "";
  if (hasChanges || !await ask("rev-parse", "--verify", "HEAD")) await commitAll(message);
}

async function exchange(typed: string | undefined): Promise<Synced> {
  const address = await addressOf(typed), { branch, commit } = await fetched(address);
  await commitChanges("Keep the practice so far");
  const [ours, theirs] = await Promise.all([treeOf("HEAD"), treeOf(commit)]);
  const moves = commit ? await pull(commit, ours, theirs) : [];
  await push(address, branch);
  if (address !== await ask("config", "--get", `remote.${typed}.url`)) {
    await git(["config", "remote.origin.url", address]);
  }
  const now = await treeOf("HEAD");
  const [pulled, pushed] = [ours, theirs].map((tree) => differences(tree, now).length);
  return { remote: withoutSecrets(address), pulled, pushed, moves };
}

export function sync(typed: string | undefined): Promise<Synced> {
  return inRepository(() => exchange(typed)).catch((error) => {
    if (!(error instanceof GitError)) throw error;
    const advice = "Nothing is lost. Sync again once that is mended.";
    throw new UsageError(`${withoutSecrets(error.message)}\n${advice}`);
  });
}
