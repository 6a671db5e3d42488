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

/** Stages every file, also those of a folder that has its own `.git`, which git would leave out. */
export async function stageAll(opened: string[] = []): Promise<void> {
  const listed = await git(["ls-files", "-z", "--stage", "--others", "--exclude-standard"]);
  // Such a folder is listed with a slash if it is new, and as a submodule if it was staged before.
  const nested = listed.split("\0")
    .flatMap((line) => line.match(/(?<=^160000 \w+ \d\t)[^]+|^[^]+(?=\/$)/) ?? [])
    .filter((folder) => !opened.includes(folder));
  if (nested.length === 0) return void await git(["add", "--all"]);
  // Git looks inside once the index has any file there. The add then drops this one, which is missing.
  const empty = await git(["hash-object", "-w", "--stdin"]);
  const input = nested.map((folder) => `100644 ${empty}\t${folder}/.placeholder\0`).join("");
  await git(["update-index", "--replace", "-z", "--index-info"], { input });
  await stageAll([...opened, ...nested]);
}

/** The paths at which two trees differ. */
export function differences(a: Tree, b: Tree): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

export function put(tree: Tree, path: string, content: string | undefined): void {
  if (content === undefined) tree.delete(path);
  else tree.set(path, content);
}
