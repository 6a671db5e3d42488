/** The learner's fork, and the repository that it was made from. */
import { git, tryGit } from "../system/git.ts";

const FETCH_MS = 30_000;

async function remoteNames(): Promise<string[]> {
  return (await git(["remote"])).split("\n").filter(Boolean);
}

export async function hasUpstream(): Promise<boolean> {
  return (await remoteNames()).includes("upstream");
}

/** The remote to push to: origin, or else the first. */
export async function pushRemote(): Promise<{ name: string; url: string } | undefined> {
  const names = await remoteNames();
  const name = names.includes("origin") ? "origin" : names[0];
  return name === undefined
    ? undefined
    : { name, url: (await tryGit(["config", "--get", `remote.${name}.url`])).stdout.trim() };
}

/** The page that opens a pull request. On a fork, GitHub aims it at the parent. */
export function pullRequestAddress(remoteUrl: string, branch: string): string | undefined {
  const [, repository] = remoteUrl.match(
    /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?:www\.|ssh\.)?github\.com(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/i,
  ) ?? [];
  return repository && `https://github.com/${repository}/compare/${branch}?expand=1`;
}

/**
 * Fetches the main branches and a problem's solution branches, which others may have moved.
 * Returns the remotes that did not answer.
 */
export async function fetchBranches(id: string, fork: string): Promise<string[]> {
  const silent: string[] = [];
  for (const name of (await remoteNames()).filter((name) => [fork, "upstream"].includes(name))) {
    // Patterns, because a branch that is asked for by name must exist.
    const wanted = ["main*", `solve/${id}/*`]
      .map((branch) => `+refs/heads/${branch}:refs/remotes/${name}/${branch}`);
    const { ok } = await tryGit(
      ["fetch", "--quiet", "--prune", "--no-tags", "--", name, ...wanted],
      {
        inherit: true, // It may ask for a password.
        signal: AbortSignal.timeout(FETCH_MS),
      },
    );
    if (!ok) silent.push(name);
  }
  return silent;
}
