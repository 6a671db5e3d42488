/** A commit's own judge, run from a copy of it in a scratch folder. */
import { join } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { scratchFolder } from "../system/exit.ts";
import { copy, create, statOf } from "../system/files.ts";
import { git } from "../system/git.ts";
import { ROOT } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { pathsIn, withIndex } from "./commits.ts";
import type { Finding } from "./summary.ts";

/**
 * Runs `rejudge` on the tool and these paths of a commit, and on the `added` files. Its JSON is the
 * same in every version.
 */
export async function rejudgeIn(
  commit: string,
  paths: string[],
  added: Record<string, Uint8Array> = {},
): Promise<Finding[]> {
  using scratch = scratchFolder();
  const cwd = scratch.path, offline = join(ROOT, ".offline");
  const input = [...await pathsIn(commit, "deno.json", "kata", "shared"), ...paths].join("\0");
  await withIndex(
    commit,
    (index) => git(["checkout-index", "-z", "--stdin", `--prefix=${cwd}/`], { ...index, input }),
  );
  if (statOf(offline)) copy(offline, join(cwd, ".offline"));
  for (const [path, bytes] of Object.entries(added)) create(join(cwd, path), bytes);

  const args = ["run", "-A", join("kata", "main.ts"), "rejudge", "--json"];
  const { code, stdout, stderr } = await deno(args, { cwd, env: { INIT_CWD: cwd } });
  try {
    if (code <= 1) return JSON.parse(stdout).findings;
  } catch { /* Reported below. */ }
  throw new UsageError(`The judge of that commit did not run:\n${printable(stderr.trim())}`);
}
