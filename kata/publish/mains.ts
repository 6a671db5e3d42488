/** The main branch, of which a clone may know several copies. */
import { UsageError } from "../system/errors.ts";
import { askGit, git } from "../system/git.ts";
import { hashOf } from "./commits.ts";

export const UPSTREAM = "refs/remotes/upstream/main";
const REMOTE = [UPSTREAM, "refs/remotes/origin/main", "refs/remotes/origin/HEAD"];

async function localMain(): Promise<string | undefined> {
  return await hashOf("refs/heads/main") ?? await hashOf("refs/heads/master");
}

/** The commit of each copy, with the local one first. */
export async function allMains(): Promise<string[]> {
  const commits = await Promise.all([localMain(), ...REMOTE.map(hashOf)]);
  return commits.filter((commit) => commit !== undefined);
}

/** The copy that has the most of a commit's past. The local one may be behind the others. */
export async function nearestMain(head: string): Promise<string> {
  const mains = await allMains();
  const lacking = await Promise.all(
    mains.map(async (main) => Number(await git(["rev-list", "--count", `${main}..${head}`]))),
  );
  return mains[lacking.indexOf(Math.min(...lacking))] ?? "main";
}

/** The main branch, short of any commits of the learner's own, which would join the pull request. */
export async function baseFor(id: string): Promise<string> {
  const local = await localMain();
  const shared = REMOTE.map((main) => local ? askGit(["merge-base", local, main]) : hashOf(main));
  for (const commit of [...await Promise.all(shared), local]) {
    if (commit && await hashOf(`${commit}:problems/${id}/problem.ts`)) return commit;
  }
  throw new UsageError(
    `There is no main branch that has problems/${id}, so there is nothing to base a submission on.`,
  );
}
