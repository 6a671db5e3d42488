/** Which problems a change can affect, so that the slow checks can leave out the rest. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { git, tryGit } from "../system/git.ts";
import { problemIds } from "./problems.ts";

/** Those that differ from a revision, or all of them if the judge itself does. */
export async function changedSince(revision: string): Promise<string[]> {
  const diff = await tryGit(["diff", "--name-only", "-z", "--end-of-options", revision, "--"]);
  if (!diff.ok) throw new UsageError(`git cannot compare with "${oneLine(revision, 80)}".`);
  const untracked = await git(["ls-files", "-z", "--others", "--exclude-standard"]);
  const paths = (diff.stdout + untracked).split("\0");
  const everything = paths.some((path) => /^(shared|kata)\//.test(path));
  return problemIds().filter((id) =>
    everything || paths.some((path) => path.startsWith(`problems/${id}/`))
  );
}
