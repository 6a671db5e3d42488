/** Finds a change that someone else made to a submitted file, which a new submission would undo. */
import { join } from "@std/path";
import { scratchFolder } from "../system/exit.ts";
import { git, tryGit } from "../system/git.ts";
import type { Destination } from "./branch.ts";
import { blobOf, submitted } from "./commits.ts";

/** Whether the source has the change from one version to another already. */
async function contains(source: string, before: string, after: string): Promise<boolean> {
  using scratch = scratchFolder();
  Deno.writeTextFileSync(join(scratch.path, "source"), source);
  for (const blob of [before, after]) {
    Deno.writeFileSync(join(scratch.path, blob), (await tryGit(["cat-file", "blob", blob])).bytes);
  }
  const merged = await tryGit(["merge-file", "-p", "source", before, after], { cwd: scratch.path });
  return merged.ok && merged.stdout === source;
}

/** The edit was made to the version that is nearest to its result. */
async function smallestPatch(
  versions: string[],
  after: string,
  source: string,
): Promise<{ before: string; patch: string }> {
  const patches = [];
  for (const version of versions) {
    // An amended commit may name a version that this clone never had.
    const isKnown = (await tryGit(["cat-file", "-e", version])).ok;
    const before = isKnown
      ? version
      : await git(["hash-object", "-w", "--stdin"], { input: source });
    const diff = await git(["diff", "--no-color", "--no-ext-diff", "--text", before, after]);
    patches.push({ before, patch: diff.slice(diff.indexOf("\n@@") + 1) });
  }
  const size = (patch: string): number => patch.split(/^[+-]/m).length;
  return patches.sort((a, b) => size(a.patch) - size(b.patch))[0];
}

/** The edit as a patch, or undefined if committing this source loses none. */
export async function lostEdit(
  { parents, path, tip }: Destination,
  source: string,
): Promise<string | undefined> {
  // After a squash, only the local branch may still know what was submitted.
  const local = tip ? (await submitted(tip, path)).flat() : [];
  for (const parent of parents) {
    const now = await blobOf(parent, path), [last = []] = await submitted(parent, path);
    const later = local.includes(last[0]) ? local.slice(0, local.indexOf(last[0])) : local;
    const versions = [...last, ...later];
    if (!now || versions.length === 0 || versions.includes(now)) continue;
    const { before, patch } = await smallestPatch(versions, now, source);
    if (before !== now && !await contains(source, before, now)) return patch;
  }
}
