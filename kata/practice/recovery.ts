/** Cleaning up after a git command that was killed, as by a power cut. */
import { join } from "@std/path";
import { filesIn, filesUnder, replace, statOf, textOf } from "../system/files.ts";
import { ask, git, gitPath } from "./git.ts";
import { contentOf, differences, put, stageNew, treeOf, writeTree } from "./git_trees.ts";

/** A live git command holds a lock for milliseconds. */
const STALE_MS = 2000;
/** Names the commit that is being checked out, for as long as that takes. */
export const checkoutMark = (): string => gitPath("kata-checkout");

/** Removes the locks in a git folder that nobody releases in time. */
export async function clearStaleLocks(folder: string): Promise<void> {
  const locks = [...filesIn(folder, ".lock"), ...filesUnder(join(folder, "refs"))];
  for (const lock of locks.filter((file) => file.endsWith(".lock"))) {
    const madeAt = (): number => Number(statOf(lock)?.mtime ?? 0), made = madeAt();
    const wait = Math.min(STALE_MS, made + STALE_MS - Date.now());
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    if (made !== 0 && madeAt() === made) Deno.removeSync(lock);
  }
}

/** Moves on to a later commit. It changes no file that was saved since the last commit. */
export async function checkOut(commit: string): Promise<void> {
  replace(checkoutMark(), commit);
  try {
    await git(["merge", "--quiet", "--ff-only", "--no-overwrite-ignore", commit]);
  } finally {
    await undoPartialCheckout();
  }
}

/** Whether a file is what writing `whole` leaves when it is stopped, as by a full disk. */
async function isStartOf(part: string | undefined, whole: string | undefined): Promise<boolean> {
  if (part === undefined || part === whole) return true;
  if (whole === undefined) return false;
  const [start, text] = await Promise.all([part, whole].map(contentOf));
  return text.startsWith(start.replace(/\ufffd$/, "")); // The cut may be within a character.
}

/**
 * Puts back the files that an unfinished checkout had written, so that no attempt is half of one
 * machine's and half of another's. A file that the learner has saved since stays as it is.
 */
export async function undoPartialCheckout(): Promise<void> {
  const target = textOf(checkoutMark());
  if (target === undefined) return;
  if (target !== await ask("rev-parse", "HEAD")) {
    await stageNew();
    await git(["add", "--all"]);
    const trees = ["HEAD", target, await git(["write-tree"])];
    const [before, after, files] = await Promise.all(trees.map(treeOf));
    for (const path of differences(before, after)) {
      const now = files.get(path);
      // An earlier try at undoing it may have been cut short too.
      const isOurs = await isStartOf(now, after.get(path)) ||
        await isStartOf(now, before.get(path));
      if (isOurs) put(files, path, before.get(path));
    }
    await git(["read-tree", "--reset", "-u", await writeTree(files)]);
  }
  Deno.removeSync(checkoutMark());
}
