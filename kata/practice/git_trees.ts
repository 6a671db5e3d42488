/** A git tree as a map, and back. */
import { join } from "@std/path";
import { scratchFolder } from "../system/exit.ts";
import { git } from "./git.ts";

/** Each file's path, with `/`, and a name for its content: equal names mean equal files. */
export type Tree = Map<string, string>;

/** A file's content is named by its mode and its hash. No commit gives the empty tree. */
export async function treeOf(commit: string | undefined): Promise<Tree> {
  const listing = commit ? await git(["ls-tree", "-r", "-z", commit]) : "";
  const entries = listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
  return new Map(entries.map(([, mode, hash, path]) => [path, `${mode} ${hash}`]));
}

/** Returns the new tree's hash. */
export async function writeTree(tree: Tree): Promise<string> {
  using scratch = scratchFolder();
  const env = { GIT_INDEX_FILE: join(scratch.path, "index") };
  const input = [...tree].map(([path, content]) => `${content}\t${path}\0`).join("");
  await git(["update-index", "-z", "--index-info"], { env, input });
  return await git(["write-tree"], { env });
}

/** The paths at which two trees differ. */
export function differences(a: Tree, b: Tree): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

export function put(tree: Tree, path: string, content: string | undefined): void {
  if (content === undefined) tree.delete(path);
  else tree.set(path, content);
}
