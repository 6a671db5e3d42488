/** The three versions of `practice/` that a merge works on, and what its steps share. */
import { UsageError } from "../../system/errors.ts";
import { put, type Tree } from "../git_trees.ts";
import { stemFor } from "../history.ts";
import { parseProgress, type Progress, PROGRESS_FILE } from "../progress.ts";

export interface Store {
  read(content: string): Promise<string>;
  write(text: string): Promise<string>;
  /** Whether this is the file as `start` lays it, and so nobody's work. */
  isLaid(path: string, content: string): Promise<boolean>;
  /** Whether this machine knows a problem by this id. */
  isTaken(id: string): boolean;
}

/** Something that could not keep its place, and the path where it is now. */
export interface Move {
  reason: "both-changed" | "attempt-replaced" | "id-taken";
  what: string;
  to: string;
}

/** `base` is what the two machines last agreed on. The steps of a merge change all three. */
export interface Sides {
  base: Tree;
  ours: Tree;
  theirs: Tree;
  store: Store;
  moves: Move[];
}

/** The files whose path starts with `prefix`, named without it. */
export function under(tree: Tree, prefix: string, keep = (_rest: string): boolean => true): Tree {
  const found = [...tree].filter(([path]) => path.startsWith(prefix))
    .map(([path, content]): [string, string] => [path.slice(prefix.length), content]);
  return new Map(found.filter(([rest]) => keep(rest)));
}

/** Takes `old` from under a prefix, and puts `files` there. */
export function swap(tree: Tree, prefix: string, old: Tree, files: Tree = new Map()): void {
  for (const rest of old.keys()) tree.delete(prefix + rest);
  for (const [rest, content] of files) tree.set(prefix + rest, content);
}

/** The prefix with a number that neither side has used after it. */
export function freeStem({ ours, theirs }: Sides, prefix: string): string {
  const used = [ours, theirs].flatMap((tree) => [...under(tree, prefix).keys()]);
  const number = 1 + Math.max(0, ...used.map((rest) => parseInt(rest) || 0));
  return prefix + (prefix.endsWith("/") ? stemFor(number) : number);
}

/** Each file from the side that changed it, or undefined if both changed one differently. */
export async function mergeFiles(
  [base, ours, theirs]: Tree[],
  isLaid = (_name: string, _content: string): Promise<boolean> => Promise.resolve(false),
): Promise<Tree | undefined> {
  const merged: Tree = new Map();
  for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
    const [before, own, other] = [base, ours, theirs].map((tree) => tree.get(name));
    const isBare = async (content?: string): Promise<boolean> =>
      content === undefined || await isLaid(name, content);
    if (own === other || other === before) put(merged, name, own);
    else if (own === before) put(merged, name, other);
    else if (!await isBare(before)) return undefined;
    else if (await isBare(other)) put(merged, name, own);
    else if (await isBare(own)) put(merged, name, other);
    else return undefined;
  }
  return merged;
}

export async function progressIn(tree: Tree, store: Store): Promise<Progress> {
  const content = tree.get(PROGRESS_FILE);
  const found = parseProgress(content && await store.read(content));
  if (found !== "newer") return found.progress;
  throw new UsageError(`One ${PROGRESS_FILE} is from a newer version. Try git pull, then sync.`);
}
