/** Finds a change that someone else made to a submitted file, which a new submission would undo. */
import { join } from "@std/path";
import { scratchFolder } from "../system/exit.ts";
import { git, tryGit } from "../system/git.ts";
import type { Destination } from "./branch.ts";
import { hashOf, writeBlob } from "./commits.ts";
import { submitted } from "./messages.ts";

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

async function editOf(before: string, after: string): Promise<{ before: string; patch: string }> {
  const diff = await git(["diff", "--no-color", "--no-ext-diff", "--text", before, after]);
  return { before, patch: diff.slice(diff.indexOf("\n@@") + 1) };
}

/** The edit as a patch, or undefined if committing this source loses none. */
export async function lostEdit(to: Destination, source: string): Promise<string | undefined> {
  const { parents, path, tip } = to, own = await writeBlob(source);
  // After a squash, only the local branch may still know what was submitted.
  const local = tip ? (await submitted(tip, path)).flat() : [];
  for (const parent of parents) {
    const now = await hashOf(`${parent}:${path}`), [last = []] = await submitted(parent, path);
    const later = local.includes(last[0]) ? local.slice(0, local.indexOf(last[0])) : local;
    const versions = [...last, ...later];
    if (!now || versions.length === 0 || versions.includes(now)) continue;
    // An amended commit may name a version that this clone never had.
    const edits = versions.map((version) => editOf(version, now).catch(() => editOf(own, now)));
    // The edit was made to the version that is nearest to its result.
    const size = ({ patch }: { patch: string }): number => patch.split(/^[+-]/m).length;
    const [{ before, patch }] = (await Promise.all(edits)).sort((a, b) => size(a) - size(b));
    if (before !== now && !await contains(source, before, now)) return patch;
  }
}
