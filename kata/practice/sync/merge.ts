/**
 * Merges two machines' `practice/`, with nothing lost and nothing left to resolve. Whole problems,
 * attempts and cases are settled first, so that no file ends up with files that it does not belong
 * with. What is left is merged file by file.
 */
import { extname } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { differences, put, type Tree } from "../git_trees.ts";
import { LOG_FILE, mergedLog } from "../log.ts";
import { mergedProgress, PROGRESS_FILE } from "../progress.ts";
import { mergeAttempts } from "./attempts.ts";
import { separateProblems } from "./imported.ts";
import {
  freeStem,
  mergeFiles,
  type Move,
  progressIn,
  type Sides,
  type Store,
  swap,
  under,
} from "./sides.ts";

/** The start of the paths that belong together: a history entry's, or a case's two. */
const STEM = /^[^/]+\/(history\/\d+(?=[./])|(counterexamples|cases)\/[^/.]+(?=\.(in|out)$))/;
/** The tool writes these again. */
const GENERATED = /^[^/]+\/(counterexamples|cases)\/index\.ts$|^\.lib_reader\.ts$/;

/** A folder that one side deleted while the other worked in it stays whole. */
function keepWorkedFolder({ base, ours, theirs }: Sides, id: string): void {
  const [before, ...now] = [base, ours, theirs].map((tree) => under(tree, `${id}/`));
  const left = now.filter((files) => files.size > 0);
  if (left.length === 1 && differences(before, left[0]).length > 0) swap(base, `${id}/`, before);
}

/** Where the sides have different things under one stem, ours gets the next free number. */
async function mergeStem(sides: Sides, stem: string): Promise<void> {
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs]
    .map((tree) => under(tree, stem, (rest) => /^[./]/.test(rest)));
  if ([ours, theirs].some((files) => differences(base, files).length === 0)) return;
  // Two machines that reset the same attempt differ only in when they did.
  const isOneThing = differences(ours, theirs).every((rest) => rest === ".json");
  const isEdit = base.size > 0 && ours.size > 0 && theirs.size > 0;
  const merged = isOneThing ? theirs : isEdit ? await mergeFiles([base, ours, theirs]) : undefined;
  if (!merged && ours.size > 0 && theirs.size > 0) {
    const numbered = stem.match(/^(.*(?:history\/|\/counterexample-))\d+$/)?.[1];
    const to = freeStem(sides, numbered ?? `${stem}-other-`);
    swap(sides.ours, to, new Map(), ours);
    if (!numbered) sides.moves.push({ reason: "id-taken", what: stem, to: `${to}.in` });
  }
  const kept = merged ?? (theirs.size > 0 ? theirs : ours);
  swap(sides.ours, stem, ours, kept);
  swap(sides.theirs, stem, theirs, kept);
}

async function mergeFile(sides: Sides, tree: Tree, path: string): Promise<void> {
  const { store } = sides, trees = [sides.base, sides.ours, sides.theirs];
  const [base, ours, theirs] = trees.map((side) => side.get(path));
  if (ours && theirs && path === PROGRESS_FILE) {
    const [before, own, other] = await Promise.all(trees.map((side) => progressIn(side, store)));
    tree.set(path, await store.write(mergedProgress(before, own, other)));
  } else if (ours === base || theirs === base) put(tree, path, ours === base ? theirs : ours);
  else if (!ours || !theirs || GENERATED.test(path)) put(tree, path, ours ?? theirs);
  else if (path.endsWith(`/${LOG_FILE}`)) {
    tree.set(path, await store.write(mergedLog(await store.read(ours), await store.read(theirs))));
  } else {
    // Ours stays, and theirs is kept beside it.
    const ending = extname(path), stem = path.slice(0, path.length - ending.length);
    const to = freeStem(sides, `${stem}.other-`) + ending;
    tree.set(to, theirs);
    sides.moves.push({ reason: "both-changed", what: path, to });
  }
}

function requireNoFileAsFolder(tree: Tree): void {
  for (const path of tree.keys()) {
    const folder = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
      .find((name) => tree.has(name));
    if (folder === undefined) continue;
    throw new UsageError(
      `${JSON.stringify(folder)} is a file on one side and a folder on the other. Rename yours.`,
    );
  }
}

export async function mergeTrees(
  base: Tree,
  ours: Tree,
  theirs: Tree,
  store: Store,
): Promise<{ tree: Tree; moves: Move[] }> {
  const copies = { base: new Map(base), ours: new Map(ours), theirs: new Map(theirs) };
  const sides: Sides = { ...copies, store, moves: [] };
  const unsettled = (part: RegExp): Set<string> =>
    new Set(differences(sides.ours, sides.theirs).flatMap((path) => path.match(part)?.[0] ?? []));

  for (const id of unsettled(/^(?!lib\/)[^/]+(?=\/)/)) {
    await separateProblems(sides, id);
    keepWorkedFolder(sides, id);
    await mergeAttempts(sides, id);
  }
  for (const stem of unsettled(STEM)) await mergeStem(sides, stem);
  const tree = new Map(sides.ours);
  for (const path of differences(sides.ours, sides.theirs)) await mergeFile(sides, tree, path);
  requireNoFileAsFolder(tree);
  return { tree, moves: sides.moves };
}
