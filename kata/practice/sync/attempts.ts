/**
 * Merges the attempts at one kata. Files are merged one by one only within the same attempt, which
 * its id tells. Any other attempt goes whole into the history.
 */
import { LANGUAGES } from "../../languages/languages.ts";
import { differences, type Tree } from "../git_trees.ts";
import { summaryOf } from "../history.ts";
import { ATTEMPT_ID, isPartOfAttempt } from "../places.ts";
import { recordOf } from "../progress.ts";
import { holdsProblem } from "./imported.ts";
import { freeStem, mergeFiles, type Move, progressIn, type Sides, swap, under } from "./sides.ts";

/** One side's attempt. */
interface Attempt {
  tree: Tree;
  /** By their paths within the kata's folder, the id's file among them. */
  files: Tree;
  /** The numbers of the entries in its history. */
  history: Set<string>;
}

function attemptsAt({ base, ours, theirs }: Sides, id: string): Attempt[] {
  const isImported = [base, ours, theirs].some((tree) => holdsProblem(under(tree, `${id}/`)));
  const belongs = (path: string): boolean =>
    path === ATTEMPT_ID || isPartOfAttempt(path.split("/")[0], isImported);
  const numberOf = (name: string): string[] => name.match(/^\d+(?=\.)/) ?? [];
  return [base, ours, theirs].map((tree) => ({
    tree,
    files: under(tree, `${id}/`, belongs),
    history: new Set(under(tree, `${id}/history/`).keys().flatMap(numberOf)),
  }));
}

/** An older release gave no ids, so there a new entry in the history is the sign of a reset. */
function replaces({ files, history }: Attempt, base: Attempt): boolean {
  const before = base.files.get(ATTEMPT_ID);
  return files.get(ATTEMPT_ID) !== before || (!before && !history.isSubsetOf(base.history));
}

/** Makes an attempt the newest entry in the history, on both sides. */
async function archive(sides: Sides, id: string, old: Attempt, why: Move["reason"]): Promise<void> {
  const { store } = sides, { files } = old, stem = freeStem(sides, `${id}/history/`);
  const record = recordOf(await progressIn(old.tree, store), id);
  const present = LANGUAGES.filter(({ solutionFile }) => files.has(solutionFile));
  const main = present.find((one) => one.id === record.language) ?? present[0] ?? LANGUAGES[0];
  const idFile = files.get(ATTEMPT_ID), attempt = idFile && (await store.read(idFile)).trim();
  const summary = { attempt, ...summaryOf(record, new Date()) };
  const entry: Tree = new Map([
    [main.endings[0], files.get(main.solutionFile) ?? await store.write("")],
    [".json", await store.write(`${JSON.stringify(summary, null, 2)}\n`)],
  ]);
  for (const [name, content] of files) {
    if (name !== ATTEMPT_ID && name !== main.solutionFile) entry.set(`/${name}`, content);
  }
  for (const tree of [sides.ours, sides.theirs]) swap(tree, stem, new Map(), entry);
  const what = why === "both-changed" ? `the attempt at ${id}` : id;
  sides.moves.push({ reason: why, what, to: stem + main.endings[0] });
}

/** The files that end up in place. */
async function settled(sides: Sides, id: string, [base, ours, theirs]: Attempt[]): Promise<Tree> {
  const isLaid = (name: string, content: string): Promise<boolean> =>
    sides.store.isLaid(`${id}/${name}`, content);
  async function hasWork({ files }: Attempt): Promise<boolean> {
    for (const [name, content] of files) {
      if (name !== ATTEMPT_ID && !await isLaid(name, content)) return true;
    }
    return false;
  }

  if (differences(ours.files, theirs.files).length === 0) return ours.files;
  const fresh = [ours, theirs].filter((side) => replaces(side, base));
  if (fresh.length === 0) {
    const merged = await mergeFiles([base.files, ours.files, theirs.files], isLaid);
    if (merged) return merged;
    // Theirs keeps the id, since a third machine may be adding to it.
    await archive(sides, id, theirs, "both-changed");
    return new Map(ours.files).set(ATTEMPT_ID, await sides.store.write(`${crypto.randomUUID()}\n`));
  }
  const [kept] = fresh, other = kept === ours ? theirs : ours;
  if (differences(base.files, other.files).length === 0 || !await hasWork(other)) return kept.files;
  const areBothNew = fresh.length === 2 || !await hasWork(base);
  if (areBothNew && !await hasWork(kept)) return other.files;
  await archive(sides, id, other, areBothNew ? "both-changed" : "attempt-replaced");
  return kept.files;
}

/** Afterwards both sides have the same attempt in place. */
export async function mergeAttempts(sides: Sides, id: string): Promise<void> {
  const attempts = attemptsAt(sides, id), both = attempts.slice(1);
  const isKata = both.some(({ files }) => LANGUAGES.some((one) => files.has(one.solutionFile)));
  if (!isKata) return;
  const inPlace = await settled(sides, id, attempts);
  for (const { tree, files } of both) swap(tree, `${id}/`, files, inPlace);
}
