/** The learner's fork, and the repository that it was made from. */
import { printable } from "@shared/authoring/text/text.ts";
import { notice } from "../practice/notices.ts";
import { askGit, tryGit } from "../system/git.ts";
import { isInside, projectPath, shellWord, userPath } from "../system/paths.ts";
import { linesOf } from "./commits.ts";

const FETCH_MS = 30_000;

export interface Push {
  state: "no-remote" | "waiting" | "pushed" | "failed";
  command: string;
  /** The page that opens the pull request, where the remote is on GitHub. */
  address?: string;
}

/** The page that opens a pull request. On a fork, GitHub aims it at the parent. */
export function pullRequestAddress(remoteUrl: string, branch: string): string | undefined {
  const [, repository] = remoteUrl.match(
    /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?:www\.|ssh\.)?github\.com(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/i,
  ) ?? [];
  return repository && `https://github.com/${repository}/compare/${branch}?expand=1`;
}

/** Fetches the main branches and a problem's solution branches, which others may have moved. */
export async function fetchBranches(id: string, fork: string): Promise<void> {
  for (const name of await linesOf(["remote"])) {
    if (name !== fork && name !== "upstream") continue;
    // Patterns, because a branch that is asked for by name must exist.
    const wanted = ["main*", `solve/${id}/*`]
      .map((branch) => `+refs/heads/${branch}:refs/remotes/${name}/${branch}`);
    const args = ["fetch", "--quiet", "--prune", "--no-tags", "--", name, ...wanted];
    // It gets the terminal, since it may ask for a password.
    if ((await tryGit(args, { inherit: true, signal: AbortSignal.timeout(FETCH_MS) })).ok) continue;
    notice(`${printable(name)} could not be fetched, so this builds on what was last seen of it.`);
  }
}

/** Pushes a branch if that is wanted, and says what is left to do. */
export async function push(branch: string, fork?: string, isWanted?: boolean): Promise<Push> {
  const args = ["push", ...fork?.startsWith("-") ? ["--"] : [], fork ?? "origin", branch];
  const where = isInside(projectPath(), userPath(".")) ? [] : ["-C", projectPath()];
  const command = printable(["git", ...where, ...args].map(shellWord).join(" "));
  if (!fork) return { state: "no-remote", command };
  const address = pullRequestAddress(await askGit(["config", `remote.${fork}.url`]) ?? "", branch);
  if (!isWanted) return { state: "waiting", command, address };
  const { ok } = await tryGit(args, { inherit: true });
  return ok ? { state: "pushed", command, address } : { state: "failed", command };
}
