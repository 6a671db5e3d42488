/**
 * Merges the attempts at one kata. Files are merged one by one only within the same attempt, which
 * its id tells. Any other attempt goes whole into the history.
 */
import { LANGUAGES } from "../../languages/languages.ts";
import { differences, type Tree } from "../git_trees.ts";
import { type AttemptSummary, summaryOf } from "../history.ts";
import { ATTEMPT_ID, isPartOfAttempt } from "../places.ts";
import { recordOf } from "../progress.ts";
import { holdsProblem } from "./imported.ts";
import { freeStem, mergeFiles, type Move, progressIn, type Sides, swap, under } from "./sides.ts";

/** One side's attempt. */
interface Attempt {
  tree: Tree;
  /** By their paths within the kata's folder, the id's file among them. */
  files: Tree;
  /** The history entries that this side has added, as stems such as `hop/history/003`. */
  added: string[];
}

class AttemptMerge {
  readonly base: Attempt;
  readonly ours: Attempt;
  readonly theirs: Attempt;

  constructor(readonly sides: Sides, readonly id: string) {
    const trees = [sides.base, sides.ours, sides.theirs], history = `${id}/history/`;
    const isImported = trees.some((tree) => holdsProblem(under(tree, `${id}/`)));
    const belongs = (path: string): boolean =>
      path === ATTEMPT_ID || isPartOfAttempt(path.split("/")[0], isImported);
    const stemsOf = (tree: Tree): Set<string> =>
      new Set(under(tree, history).keys().flatMap((name) => name.match(/^\d+(?=\.)/) ?? []));
    [this.base, this.ours, this.theirs] = trees.map((tree) => ({
      tree,
      files: under(tree, `${id}/`, belongs),
      added: [...stemsOf(tree).difference(stemsOf(sides.base))].sort().map((n) => history + n),
    }));
  }

  /** The files that end up in place. */
  async run(): Promise<Tree> {
    const { base, ours, theirs } = this;
    if (differences(ours.files, theirs.files).length === 0) return ours.files;
    const fresh = [ours, theirs].filter((side) => this.#isReplaced(side));
    if (fresh.length === 0) return await this.#mergeOneAttempt();

    const kept = fresh[0], other = kept === ours ? theirs : ours;
    if (differences(base.files, other.files).length === 0 || await this.#isBare(other)) {
      return kept.files;
    }
    const areBothNew = fresh.length === 2 || await this.#isBare(base);
    if (areBothNew && await this.#isBare(kept)) return other.files;
    if (areBothNew) await this.#archive(other, "both-changed");
    else if (!await this.#amendArchived(kept, other)) {
      await this.#archive(other, "attempt-replaced");
    }
    return kept.files;
  }

  /** An older release gave no ids, so there a new entry in the history is the sign of a reset. */
  #isReplaced({ files, added }: Attempt): boolean {
    const before = this.base.files.get(ATTEMPT_ID);
    return files.get(ATTEMPT_ID) !== before || (before === undefined && added.length > 0);
  }

  #isLaid = (name: string, content: string): Promise<boolean> =>
    this.sides.store.isLaid(`${this.id}/${name}`, content);

  /** Whether it holds none of the learner's work. */
  async #isBare({ files }: Attempt): Promise<boolean> {
    for (const [name, content] of files) {
      if (name !== ATTEMPT_ID && !await this.#isLaid(name, content)) return false;
    }
    return true;
  }

  async #idOf({ files }: Attempt): Promise<string | undefined> {
    const content = files.get(ATTEMPT_ID);
    return content && (await this.sides.store.read(content)).trim();
  }

  async #mergeOneAttempt(): Promise<Tree> {
    const { base, ours, theirs } = this;
    const merged = await mergeFiles([base.files, ours.files, theirs.files], this.#isLaid);
    if (merged) return merged;
    // Theirs keeps the id, since a third machine may be adding to it.
    await this.#archive(theirs, "both-changed");
    const id = await this.sides.store.write(`${crypto.randomUUID()}\n`);
    return new Map(ours.files).set(ATTEMPT_ID, id);
  }

  /** Adds what `late` changed to the entry under which `fresh` archived that attempt, if it fits. */
  async #amendArchived(fresh: Attempt, late: Attempt): Promise<boolean> {
    const id = await this.#idOf(late), { store, moves } = this.sides;
    const changed = differences(this.base.files, late.files);
    if (LANGUAGES.some(({ solutionFile }) => changed.includes(solutionFile))) return false;
    for (const stem of fresh.added) {
      const json = fresh.tree.get(`${stem}.json`), text = json ? await store.read(json) : "";
      if (id === undefined ? text.includes('"attempt"') : !text.includes(id)) continue;
      const archived = under(fresh.tree, `${stem}/`);
      const fits = (name: string): boolean => archived.get(name) === this.base.files.get(name);
      if (!changed.every(fits)) return false;
      swap(
        fresh.tree,
        `${stem}/`,
        new Map(),
        under(late.files, "", (name) => changed.includes(name)),
      );
      moves.push({ reason: "attempt-replaced", what: this.id, to: stem });
      return true;
    }
    return false;
  }

  /** Makes an attempt the newest entry in the history, on both sides. */
  async #archive(attempt: Attempt, reason: Move["reason"]): Promise<void> {
    const { sides, id } = this, { store } = sides, { files } = attempt;
    const stem = freeStem(sides, `${id}/history/`);
    const record = recordOf(await progressIn(attempt.tree, store), id);
    const present = LANGUAGES.filter(({ solutionFile }) => files.has(solutionFile));
    const main = present.find((one) => one.id === record.language) ?? present[0] ?? LANGUAGES[0];
    const summary: AttemptSummary = {
      attempt: await this.#idOf(attempt),
      ...summaryOf(record, new Date()),
    };
    const entry: Tree = new Map([
      [main.endings[0], files.get(main.solutionFile) ?? await store.write("")],
      [".json", await store.write(`${JSON.stringify(summary, null, 2)}\n`)],
    ]);
    for (const [name, content] of files) {
      if (name !== ATTEMPT_ID && name !== main.solutionFile) entry.set(`/${name}`, content);
    }
    for (const tree of [sides.ours, sides.theirs]) swap(tree, stem, new Map(), entry);
    const what = reason === "both-changed" ? `the attempt at ${id}` : id;
    sides.moves.push({ reason, what, to: stem + main.endings[0] });
  }
}

/** Afterwards both sides have the same attempt in place. */
export async function mergeAttempts(sides: Sides, id: string): Promise<void> {
  const merge = new AttemptMerge(sides, id), both = [merge.ours, merge.theirs];
  const isKata = both.some(({ files }) => LANGUAGES.some((one) => files.has(one.solutionFile)));
  if (!isKata) return;
  const inPlace = await merge.run();
  for (const { tree, files } of both) swap(tree, `${id}/`, files, inPlace);
}
