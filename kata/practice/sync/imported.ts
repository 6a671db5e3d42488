/** Two problems that were imported under one id get a folder each. */
import { differences, type Tree } from "../git_trees.ts";
import { PROGRESS_FILE, written } from "../progress.ts";
import { progressIn, type Sides, swap, under } from "./sides.ts";

export const holdsProblem = (files: Tree): boolean =>
  files.has("problem.ts") && files.has("README.md");

/** A statement that one side edited is the same problem for as long as it keeps its title. */
async function areTwoProblems({ store }: Sides, [base, ours, theirs]: Tree[]): Promise<boolean> {
  if (ours.size === 0 || theirs.size === 0) return false;
  // Only one is imported, so the other is an attempt at the catalogue's problem of that id.
  if (holdsProblem(ours) !== holdsProblem(theirs)) return !holdsProblem(base);
  const differs = (name: string): boolean => ours.get(name) !== theirs.get(name);
  if (!holdsProblem(ours) || !differs("README.md")) return false;
  if (!differs("problem.ts") && !differs("cases/sample-1.in")) return false;
  const titleOf = async (files: Tree): Promise<string> =>
    (await store.read(files.get("README.md")!)).split("\n")[0];
  return !holdsProblem(base) || await titleOf(ours) !== await titleOf(theirs);
}

function freeId({ ours, theirs, store }: Sides, id: string): string {
  for (let number = 2;; number++) {
    const other = `${id}-${number}`,
      isUsed = (tree: Tree): boolean => under(tree, `${other}/`).size > 0;
    if (!store.isTaken(other) && !isUsed(ours) && !isUsed(theirs)) return other;
  }
}

/** Gives a kata's record to another id, or with none removes it. */
async function moveRecord({ store }: Sides, tree: Tree, id: string, to?: string): Promise<void> {
  const progress = await progressIn(tree, store);
  if (!Object.hasOwn(progress.problems, id)) return;
  if (to) progress.problems[to] = progress.problems[id];
  delete progress.problems[id];
  tree.set(PROGRESS_FILE, await store.write(written(progress)));
}

/** Ours is the one to move, since no third machine knows it by its id yet. */
export async function separateProblems(sides: Sides, id: string): Promise<void> {
  const { base, ours, theirs, store } = sides;
  const folders = [base, ours, theirs].map((tree) => under(tree, `${id}/`));
  const haveBothChanged = folders.slice(1).every((files) => differences(folders[0], files).length);
  if (!haveBothChanged || !await areTwoProblems(sides, folders)) return;

  const tree = holdsProblem(folders[1]) ? ours : theirs, files = under(tree, `${id}/`);
  const to = freeId(sides, id), source = await store.read(files.get("problem.ts")!);
  const renamed = source.replace(/(\bid:\s*)(["'])[a-z0-9-]+\2/, `$1"${to}"`);
  swap(base, `${id}/`, folders[0]);
  swap(tree, `${id}/`, files);
  swap(tree, `${to}/`, new Map(), files.set("problem.ts", await store.write(renamed)));
  await moveRecord(sides, base, id);
  await moveRecord(sides, tree, id, to);
  sides.moves.push({ reason: "id-taken", what: id, to });
}
