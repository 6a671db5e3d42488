/**
 * The branch that carries one person's solutions to a kata, in each language. It always grows from
 * what the fork has, so a plain push works, and from their last change on main, so it merges
 * cleanly after a squash too.
 */
import { UsageError } from "../system/errors.ts";
import { askGit, git } from "../system/git.ts";
import {
  type Change,
  changesBetween,
  commitWith,
  hashOf,
  linesOf,
  newest,
  pathsIn,
  writeBlob,
} from "./commits.ts";
import { allMains, baseFor, UPSTREAM } from "./mains.ts";
import { isDraft, messageOf, subjectOf, subjectsOf, submitted } from "./messages.ts";
import { pathOf, type Submission, submissionAt } from "./submissions.ts";

export interface Destination extends Submission {
  branch: string;
  path: string;
  /** The commits to build on. There are several when they must be merged first. */
  parents: string[];
  /** Where the local branch is now, if it exists. */
  tip: string | undefined;
  /** Whether the fork has the branch. */
  pushed: boolean;
  /** The commit that last changed one of the person's files on main. */
  landed: string | undefined;
}

const mergeMessage = (branch: string): string => `Bring ${branch} up to date`;

// GitHub names ignore case, and so do many file systems.
const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const spelledAsIn = (others: string[], name: string): string =>
  others.find((other) => isSame(other, name)) ?? name;

/** The names of a problem's solution branches, here and on the fork as it was last fetched. */
export async function solutionBranches(id: string, fork: string = "origin"): Promise<string[]> {
  const places = [`refs/heads/solve/${id}`, `refs/remotes/${fork}/solve/${id}`];
  const refs = await linesOf(["for-each-ref", "--format=%(refname)", ...places]);
  return refs.map((ref) => ref.slice(ref.lastIndexOf(`solve/${id}/`)));
}

export async function destinationOf(submission: Submission, fork?: string): Promise<Destination> {
  const { id, handle } = submission;
  const branch = spelledAsIn(await solutionBranches(id, fork), `solve/${id}/${handle}`);
  if (await askGit(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`])) {
    throw new UsageError(
      `${branch} is checked out, and a new commit would change it under you. First: git switch main`,
    );
  }
  const tip = await hashOf(`refs/heads/${branch}`);
  const pushed = fork && await hashOf(`refs/remotes/${fork}/${branch}`);
  const base = await baseFor(id), own = await newest(pushed, tip);
  const upstream = await hashOf(UPSTREAM), mains = upstream ? [upstream] : await allMains();
  const files = await Promise.all(
    [...mains, own[0] ?? base].map((commit) => pathsIn(commit, `problems/${id}/submissions`)),
  );
  const ownFiles = files.flat().filter((file) => isSame(submissionAt(file)?.handle ?? "", handle));
  const path = spelledAsIn(ownFiles, pathOf(submission));
  const latest = ["rev-list", "-1", "--date-order", ...mains];
  const landed = await askGit([...latest, "--", path, ...ownFiles]);

  // An open request needs nothing from main, until main changes the file or takes the branch in.
  const isOwn = (commit: string): boolean => own.includes(commit);
  const withBase = await newest(...own, landed, base);
  const isOpen = withBase.some(isOwn) && (await newest(...own, landed)).every(isOwn);
  const parents = isOpen ? own : withBase;
  const to = { ...submission, branch, path, parents, tip, pushed: !!pushed, landed };

  // The new solution replaces those that `submit` made and nobody has seen, so they need no merge.
  const others = parents.filter((commit) => commit !== tip);
  if (!tip || tip === pushed || others.length === 0) return to;
  const format = ["--format=%s", "--name-only", "--no-show-signature"];
  const unseen = await linesOf(["log", ...format, tip, "--not", ...others, "--"]);
  const ours = [...subjectsOf(submission), mergeMessage(branch), path];
  const isAllOurs = unseen.every((line) => ours.some((known) => isSame(known, line)));
  return isAllOurs ? { ...to, parents: others } : to;
}

/** Whether a side has had this version of a submission, so that its own is the later one. */
async function supersedes(side: string, { path, blob }: Change): Promise<boolean> {
  return submissionAt(path) !== undefined && (await submitted(side, path)).flat().includes(blob);
}

/** Merges whole files. The solution's own may differ, since the next commit replaces it. */
async function merge({ branch, path }: Destination, ours: string, theirs: string): Promise<string> {
  const own = await changesBetween(theirs, ours), taken: Change[] = [];
  for (const change of await changesBetween(ours, theirs)) {
    const rival = own.find((one) => one.path === change.path && one.blob !== change.blob);
    if (!rival || change.path === path || await supersedes(theirs, rival)) taken.push(change);
    else if (!await supersedes(ours, change)) {
      throw new UsageError(
        `${branch} has changes to other files that only you can merge. Run "git switch ${branch}" ` +
          `and "git merge ${ours} ${theirs}", switch back, and submit again.`,
      );
    }
  }
  return await commitWith([ours, theirs], taken, mergeMessage(branch));
}

/** Commits the source, unless the branch has it already, or main has too. */
export async function commitSolution(
  to: Destination,
  source: string,
  draft: boolean = false,
): Promise<"committed" | "unchanged" | "merged"> {
  const { path, parents, landed } = to, blob = await writeBlob(source);
  const hasIt = async (commit: string): Promise<boolean> =>
    await hashOf(`${commit}:${path}`) === blob;
  if (landed && (await Promise.all([landed, ...parents].map(hasIt))).every(Boolean)) {
    return "merged";
  }

  let [commit] = parents;
  for (const other of parents.slice(1)) commit = await merge(to, commit, other);
  const subject = subjectOf(to, draft), change = { path, mode: "100644", blob };
  const isNew = !await hasIt(commit) || await isDraft(commit, to) !== draft;
  if (isNew) commit = await commitWith([commit], [change], messageOf(subject, blob));
  // The last argument makes this fail if another command has moved the branch meanwhile.
  await git(["update-ref", "-m", subject, `refs/heads/${to.branch}`, commit, to.tip ?? ""]);
  return isNew ? "committed" : "unchanged";
}
