/** `practice/` as a git repository of its own, which the project's `git clean -fdx` passes over. */
import { UsageError } from "../system/errors.ts";
import { create, isFile, replace, statOf, textOf } from "../system/files.ts";
import { GitMissing } from "../system/git.ts";
import { practicePath, shown } from "../system/paths.ts";
import { ask, git, gitPath } from "./git.ts";
import { stageNew } from "./git_trees.ts";
import { notice } from "./notices.ts";
import { checkoutMark, clearStaleLocks, undoPartialCheckout } from "./recovery.ts";

const LOCK = ".backup.lock";
/** Present once the learner has heard that there is no git. */
const TOLD = ".no-backup";
const IGNORED = `# Added by the kata tool: its own marks, and what editors and compilers leave.
/.lock
/${LOCK}
/${TOLD}
.*.tmp
.*.sw?
.DS_Store
*.class
*.exe
*.o
a.out
.venv/
__pycache__/
node_modules/
target/
# But these are a problem of that name, and the answer of a case named a.
!/target/
!/*/cases/a.out
!/*/counterexamples/a.out
`;

/** Runs git commands while no other `kata` does, in a repository that is made if need be. */
export async function inRepository<T>(work: () => Promise<T>): Promise<T> {
  Deno.mkdirSync(practicePath(), { recursive: true });
  using lock = Deno.openSync(practicePath(LOCK), { create: true, write: true });
  await lock.lock(true);
  if (statOf(gitPath())?.isDirectory === false) {
    throw new UsageError(`${shown(gitPath())} points to another repository, which is left alone.`);
  }
  await clearStaleLocks(gitPath());
  // Git makes this folder last, so an init that was cut short is run again.
  if (!statOf(gitPath("objects"))) {
    await git(["init", "--quiet", "--template="], { creates: true });
    if (statOf(practicePath(TOLD))) Deno.removeSync(practicePath(TOLD));
  }
  if (["MERGE_HEAD", "rebase-merge", "rebase-apply"].some((n) => statOf(gitPath(n)))) {
    throw new UsageError(`Finish the merge or rebase in ${shown(practicePath())} first.`);
  }
  const exclude = gitPath("info", "exclude"), present = textOf(exclude) ?? "";
  if (!present.includes(IGNORED)) replace(exclude, `${present}\n${IGNORED}`);
  await undoPartialCheckout();
  return await work();
}

/** Makes `practice/` whole again if a sync was killed while it wrote files. */
export async function recoverFromSync(): Promise<void> {
  if (isFile(checkoutMark())) await inRepository(async () => {});
}

/** Call it within `inRepository`. */
export async function commitAll(message: string): Promise<void> {
  const hasNewFiles = await stageNew();
  await git(["commit", "--quiet", "--all", "--allow-empty", "--message", message]);
  // Often enough, and it spares most verdicts a process.
  if (hasNewFiles) await ask("gc", "--auto", "--quiet");
}

let queue = Promise.resolve();

/** Commits everything, once the caller has had its turn to print. A failure is only a notice. */
export function backUp(message: string): void {
  queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(() => inRepository(() => commitAll(message)))
    .catch((error) => {
      const folder = shown(practicePath());
      if (!(error instanceof GitMissing)) {
        notice(`${folder} was not backed up this time. ${error.message.split("\n")[0]}`);
      } else if (create(practicePath(TOLD), "")) {
        notice(
          `There is no git on your PATH, so ${folder} has no backup, and "git clean" would erase it.`,
        );
      }
    }).catch(() => {/* The folder is read-only, so nothing has changed that needs a backup. */});
}

/** Waits for the commits that were asked for. A folder that has no repository gets one. */
export async function finishBackups(): Promise<void> {
  await queue;
  if (!statOf(practicePath())?.isDirectory || statOf(gitPath())) return;
  backUp("Keep the practice so far");
  await queue;
}
