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

/** The text that a tree's entry names. */
export function contentOf(entry: string): Promise<string> {
  return git(["cat-file", "blob", entry.split(" ")[1]], { exact: true });
}

/** Returns the new tree's hash. */
export async function writeTree(tree: Tree): Promise<string> {
  using scratch = scratchFolder();
  const env = { GIT_INDEX_FILE: join(scratch.path, "index") };
  const input = [...tree].map(([path, content]) => `${content}\t${path}\0`).join("");
  await git(["update-index", "-z", "--index-info"], { env, input });
  return await git(["write-tree"], { env });
}

/** A repository within: git lists it with a slash if it is new, or as a submodule if it is staged. */
const NESTED = /^[^]+(?=\/$)|(?<=^160000 \w+ \d\t)[^]+/;

/**
 * Stages the files that are new, also those of a folder that has its own `.git`, which git would
 * leave out. Says whether there were any.
 */
export async function stageNew(opened: string[] = []): Promise<boolean> {
  const listed = await git(["ls-files", "-z", "--stage", "--others", "--exclude-standard"]);
  const unknown = listed.split("\0").filter((line) => line && !/^1[02]0\d{3} \w+ \d\t/.test(line));
  const nested = unknown.flatMap((line) => line.match(NESTED) ?? [])
    .filter((folder) => !opened.includes(folder));
  if (nested.length > 0) {
    // Git looks inside once the index has any file there. The add then drops this missing one.
    const empty = await git(["hash-object", "-w", "--stdin"]);
    const input = nested.map((folder) => `100644 ${empty}\t${folder}/.placeholder\0`).join("");
    await git(["update-index", "--replace", "-z", "--index-info"], { input });
    return await stageNew([...opened, ...nested]);
  }
  if (unknown.length + opened.length === 0) return false;
  await git(["add", "--all"]);
  return true;
}

/** The paths at which two trees differ. */
export function differences(a: Tree, b: Tree): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

export function put(tree: Tree, path: string, content: string | undefined): void {
  if (content === undefined) tree.delete(path);
  else tree.set(path, content);
}
