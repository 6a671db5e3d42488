/** Git in `practice/` and nowhere else, whatever the environment and the user's settings say. */
import { askGit, git as anyGit, type GitOptions } from "../system/git.ts";
import { practicePath } from "../system/paths.ts";

export const gitPath = (...parts: string[]): string => practicePath(".git", ...parts);
export const COMMITTER = "kata@localhost";
/** Git understands this on Windows too, where some builds refuse NUL. */
const NOTHING = "/dev/null";

const SETTINGS = [
  `core.hooksPath=${NOTHING}`,
  `core.excludesFile=${NOTHING}`,
  `core.attributesFile=${NOTHING}`,
  "core.fsmonitor=false",
  "core.autocrlf=false",
  "core.fsync=all",
  "gc.autoDetach=false",
  "maintenance.auto=false",
  "commit.gpgSign=false",
  "init.defaultBranch=main",
  "push.gpgSign=false",
  "protocol.ext.allow=never",
].flatMap((setting) => ["-c", setting]);

/** What it takes to reach a remote. Every other `GIT_` variable may point at another repository. */
const FOR_REMOTES =
  /^GIT_(SSH|SSL|HTTP|PROXY|ASKPASS|TERMINAL_PROMPT|ALLOW_PROTOCOL|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY|VALUE))/;

export interface PracticeGitOptions extends Pick<GitOptions, "input" | "env" | "exact"> {
  /** Read the user's settings too, for their credentials and proxies. */
  remote?: boolean;
  /** The command makes a repository, so none is named. */
  creates?: boolean;
}

function inPractice({ remote, creates, ...options }: PracticeGitOptions): GitOptions {
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) =>
    !/^GIT_(?!EXEC_PATH$)/i.test(name) || (remote && FOR_REMOTES.test(name))
  );
  const env = {
    ...Object.fromEntries(inherited),
    ...(!remote && { GIT_CONFIG_GLOBAL: NOTHING, GIT_CONFIG_NOSYSTEM: "1" }),
    GIT_AUTHOR_NAME: "kata",
    GIT_AUTHOR_EMAIL: COMMITTER,
    GIT_COMMITTER_NAME: "kata",
    GIT_COMMITTER_EMAIL: COMMITTER,
    ...options.env,
  };
  // With both named, git never looks upwards, where it would find the project's repository.
  const flags = [...creates ? [] : ["--git-dir=.git", "--work-tree=."], ...SETTINGS];
  return { ...options, flags, env, cwd: practicePath(), clearEnv: true };
}

/** The output of a command that must work. Throws `GitError` or `GitMissing`. */
export function git(args: string[], options: PracticeGitOptions = {}): Promise<string> {
  return anyGit(args, inPractice(options));
}

/** The first line of git's output, or undefined if git fails. */
export function ask(...args: string[]): Promise<string | undefined> {
  return askGit(args, inPractice({}));
}
