/**
 * The branch that carries one person's solutions to a kata, in each language. It always grows from
 * what the fork has, so a plain push works, and from their last change on main, so it merges
 * cleanly after a squash too.
 */
import { UsageError } from "../system/errors.ts";
import { git, tryGit } from "../system/git.ts";
import {
  blobOf,
  commitOf,
  commitTree,
  isDraft,
  linesOf,
  pathsIn,
  submitted,
  withIndex,
} from "./commits.ts";
import { messageOf, subjectOf } from "./messages.ts";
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
  /** The commits that last changed one of the person's files on each main branch. */
  landed: string[];
}

const REMOTE_MAINS = ["upstream/main", "origin/main", "origin/HEAD"]
  .map((name) => `refs/remotes/${name}`);

const mergeMessage = (branch: string): string => `Bring ${branch} up to date`;

// GitHub names ignore case, and so do many file systems.
const sameAs = (name: string, others: string[]): string =>
  others.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;

export async function requireIdentity(): Promise<void> {
  for (const role of ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"]) {
    if ((await tryGit(["-c", "user.useConfigOnly=true", "var", role])).ok) continue;
    throw new UsageError(
      'git has no identity for you. Set one with:\n  git config user.name "Your Name"\n  git config user.email <address>',
    );
  }
}

async function localMain(): Promise<string | undefined> {
  return await commitOf("refs/heads/main") ?? await commitOf("refs/heads/master");
}

/** The main branch that has the most of a commit's past. The local one may be behind the others. */
export async function nearestMain(head: string): Promise<string> {
  let nearest = "main", least = Infinity;
  for (const main of ["main", ...REMOTE_MAINS]) {
    if (!await commitOf(main)) continue;
    const lacking = Number(await git(["rev-list", "--count", head, "--not", main, "--"]));
    if (lacking < least) [nearest, least] = [main, lacking];
  }
  return nearest;
}

/** The main branch, short of any commits of the learner's own, which would join the pull request. */
async function baseFor(id: string): Promise<string> {
  const local = await localMain(), candidates: (string | undefined)[] = [];
  for (const remote of REMOTE_MAINS) {
    const theirs = await commitOf(remote);
    candidates.push(
      theirs && local ? (await tryGit(["merge-base", local, theirs])).stdout.trim() : theirs,
    );
  }
  for (const commit of [...candidates, local]) {
    if (commit && (await pathsIn(commit, `problems/${id}/problem.ts`)).length > 0) return commit;
  }
  throw new UsageError(
    `There is no main branch that has problems/${id}, so there is nothing to base a submission on.`,
  );
}

/** The names of a problem's solution branches, here and on the fork as it was last fetched. */
async function solutionBranches(id: string, fork?: string): Promise<string[]> {
  const places = ["refs/heads", ...(fork ? [`refs/remotes/${fork}`] : [])];
  const refs = await linesOf([
    "for-each-ref",
    "--format=%(refname)",
    ...places.map((place) => `${place}/solve/${id}`),
  ]);
  return refs.map((ref) => ref.slice(ref.lastIndexOf(`solve/${id}/`)));
}

/** Whether a fetch could change what to build on. If not, a first submission needs no network. */
export async function dependsOnRemotes(id: string, fork: string): Promise<boolean> {
  return (await solutionBranches(id, fork)).length > 0 || !!await commitOf(REMOTE_MAINS[0]);
}

async function requireIdle(branch: string): Promise<void> {
  if (
    !(await linesOf(["worktree", "list", "--porcelain"])).includes(`branch refs/heads/${branch}`)
  ) {
    return;
  }
  throw new UsageError(
    `${branch} is checked out, and a new commit would change it under you. First: git switch main`,
  );
}

/** The file's name as a main branch spells it, and the person's last change there. */
async function onMain(
  { id, handle }: Submission,
  typed: string,
): Promise<{ path: string; landed: string[] }> {
  const upstream = await commitOf(REMOTE_MAINS[0]);
  const found = upstream
    ? [upstream]
    : await Promise.all([...REMOTE_MAINS.slice(1).map(commitOf), localMain()]);
  const mains = [...new Set(found)].filter((commit) => commit !== undefined);
  const files = await Promise.all(mains.map((main) => pathsIn(main, `problems/${id}/submissions`)));
  const path = sameAs(typed, files.flat());
  const own = files.flat().filter((file) =>
    submissionAt(file)?.handle.toLowerCase() === handle.toLowerCase()
  );
  const landed = await Promise.all(
    mains.map((main) => linesOf(["rev-list", "-1", main, "--", path, ...own])),
  );
  return { path, landed: landed.flat() };
}

/** These commits, less those that another of them contains. */
async function newest(...commits: (string | undefined)[]): Promise<string[]> {
  const all = [...new Set(commits)].filter((commit) => commit !== undefined);
  if (all.length < 2) return all;
  const kept = await linesOf(["merge-base", "--independent", ...all]);
  return all.filter((commit) => kept.includes(commit));
}

/** The main branches here and on the remotes, less those that are behind another. */
export async function knownMains(): Promise<string[]> {
  const mains = await newest(...await Promise.all([...REMOTE_MAINS.map(commitOf), localMain()]));
  return mains.length > 0 ? mains : ["HEAD"];
}

/** Whether `submit` made every commit that only this tip has. */
async function isAllOurs(tip: string, others: string[], ours: string[]): Promise<boolean> {
  const format = ["--format=%s", "--name-only", "--no-show-signature"];
  return (await linesOf(["log", ...format, tip, "--not", ...others, "--"]))
    .every((line) => ours.includes(sameAs(line, ours)));
}

export async function destinationOf(
  submission: Submission,
  fork?: string,
): Promise<Destination> {
  const { id, handle } = submission;
  const branch = sameAs(`solve/${id}/${handle}`, await solutionBranches(id, fork));
  await requireIdle(branch);
  const tip = await commitOf(`refs/heads/${branch}`);
  const pushed = fork && await commitOf(`refs/remotes/${fork}/${branch}`);
  const base = await baseFor(id);
  const folder = `problems/${id}/submissions`, own = await newest(pushed, tip);
  const { path, landed } = await onMain(
    submission,
    sameAs(pathOf(submission), await pathsIn(own[0] ?? base, folder)),
  );

  // An open request needs nothing from main, until main changes the file or takes the branch in.
  let parents = await newest(...own, ...landed);
  const withBase = await newest(...parents, base);
  const isOpen = own.length > 0 && parents.every((commit) => own.includes(commit)) &&
    withBase.some((commit) => own.includes(commit));
  if (!isOpen) parents = withBase;
  // The new solution replaces our earlier ones, so they are not worth a merge.
  const others = parents.filter((commit) => commit !== tip);
  const ours = [
    subjectOf(submission, true),
    subjectOf(submission, false),
    mergeMessage(branch),
    path,
  ];
  if (tip && tip !== pushed && others.length > 0 && await isAllOurs(tip, others, ours)) {
    parents = others;
  }
  return { ...submission, branch, path, parents, tip, pushed: !!pushed, landed };
}

/** Of two commits that both changed a submission, the one that was made in view of the other's. */
async function laterSide(path: string, ours: string, theirs: string): Promise<string | undefined> {
  if (!submissionAt(path)) return undefined;
  for (const [side, other] of [[theirs, ours], [ours, theirs]]) {
    if ((await submitted(side, path)).flat().includes(await blobOf(other, path) ?? "")) return side;
  }
}

/** Merges whole files. The solution's own may differ, since the next commit replaces it. */
async function merge({ branch, path }: Destination, ours: string, theirs: string): Promise<string> {
  const fork = await git(["merge-base", ours, theirs]);
  const tree = await withIndex(ours, async (index) => {
    await git(["read-tree", "-i", "-m", "--aggressive", fork, ours, theirs], index);
    const unmerged = await linesOf(["ls-files", "--unmerged"], index);
    for (const file of new Set(unmerged.map((line) => line.split("\t")[1]))) {
      const side = file === path ? theirs : await laterSide(file, ours, theirs);
      if (!side) continue;
      await git(["update-index", "--force-remove", "--", file], index);
      const entry = await git(["ls-tree", "-z", side, "--", file]);
      await git(["update-index", "-z", "--index-info"], { ...index, input: entry });
    }
    return await tryGit(["write-tree"], index);
  });
  if (!tree.ok) {
    throw new UsageError(
      `${branch} has changes to other files that only you can merge. Run "git switch ${branch}" ` +
        `and "git merge ${ours} ${theirs}", switch back, and submit again.`,
    );
  }
  return await commitTree(tree.stdout.trim(), [ours, theirs], mergeMessage(branch));
}

/** Commits the source, unless the branch has it already, or main has too. */
export async function commitSolution(
  to: Destination,
  source: string,
  draft: boolean = false,
): Promise<"committed" | "unchanged" | "merged"> {
  const blob = await git(["hash-object", "-w", "--no-filters", "--stdin"], { input: source });
  const hasIt = async (commit: string): Promise<boolean> => await blobOf(commit, to.path) === blob;
  const known = await Promise.all([...await newest(...to.landed), ...to.parents].map(hasIt));
  if (to.landed.length > 0 && known.every(Boolean)) return "merged";

  let [commit] = to.parents;
  for (const other of to.parents.slice(1)) commit = await merge(to, commit, other);
  const subject = subjectOf(to, draft);
  const isNew = !await hasIt(commit) || await isDraft(commit, to) !== draft;
  if (isNew) {
    const tree = await withIndex(commit, async (index) => {
      await git(["update-index", "--add", "--cacheinfo", "100644", blob, to.path], index);
      return await git(["write-tree"], index);
    });
    commit = await commitTree(tree, [commit], messageOf(subject, blob));
  }
  // The last argument makes this fail if another command has moved the branch meanwhile.
  await git(["update-ref", "-m", subject, `refs/heads/${to.branch}`, commit, to.tip ?? ""]);
  return isNew ? "committed" : "unchanged";
}
