/**
 * Merges two machines' `practice/`, with nothing lost and nothing left to resolve. Where both
 * changed a thing, ours stays in place and theirs is kept beside it.
 */
import { extname } from "@std/path";
import { UsageError } from "../system/errors.ts";
import { stemFor, summaryOf } from "./history.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { isPartOfAttempt } from "./places.ts";
import {
  mergedProgress,
  parseProgress,
  type Progress,
  PROGRESS_FILE,
  recordOf,
} from "./progress.ts";

const SOLUTION = DEFAULT_LANGUAGE.solutionFile;

/** Each file's path, with `/`, and a name for its content: equal names mean equal files. */
export type Tree = Map<string, string>;

export interface Store {
  read(content: string): Promise<string>;
  write(text: string): Promise<string>;
  /** Whether this is the file as `start` lays it, and so nobody's work. */
  isLaid(path: string, content: string): Promise<boolean>;
}

export interface Merged {
  tree: Tree;
  /** Where each of theirs went that could not keep its place. */
  kept: { what: string; as: string }[];
}

/** Files that belong together under a number, such as `hop/history/003` and its endings. */
const NUMBERED = /^([^/]+\/(?:history\/|counterexamples\/counterexample-))(\d+)([./].*)$/s;
/** The tool writes these again. */
const GENERATED = /^[^/]+\/(counterexamples|cases)\/index\.ts$|^\.lib_reader\.ts$/;

class Merger {
  readonly tree: Tree = new Map();
  readonly kept: Merged["kept"] = [];

  constructor(
    readonly base: Tree,
    readonly ours: Tree,
    readonly theirs: Tree,
    readonly store: Store,
  ) {}

  async run(): Promise<void> {
    const paths = [...new Set([...this.ours.keys(), ...this.theirs.keys()])].sort();
    const stemOf = (path: string): string | undefined => path.match(NUMBERED)?.slice(1, 3).join("");
    const units = Map.groupBy(paths, (path) => stemOf(path) ?? this.#attemptOf(path) ?? path);
    for (const [unit, members] of units) {
      const clashes: string[] = [];
      for (const path of members) {
        const content = await this.#settled(path);
        if (content === null) clashes.push(path);
        else if (content !== undefined) this.tree.set(path, content);
      }
      if (clashes.length === 0) continue;
      if (unit === PROGRESS_FILE) await this.#mergeProgress();
      else if (unit === members[0]) this.#keepBothFiles(unit);
      else {
        for (const path of members) this.#put(path, this.ours.get(path));
        const theirs = members.filter((path) => this.theirs.has(path));
        if (stemOf(members[0])) this.#renumber(theirs);
        else await this.#archive(unit, theirs);
      }
    }
  }

  #put(path: string, content: string | undefined): void {
    if (content === undefined) this.tree.delete(path);
    else this.tree.set(path, content);
  }

  /** The id of the kata whose attempt has this file. */
  #attemptOf(path: string): string | undefined {
    const [id, name] = path.split("/");
    const has = (file: string): boolean =>
      this.ours.has(`${id}/${file}`) || this.theirs.has(`${id}/${file}`);
    const isImported = has("problem.ts") && has("README.md");
    return name && id !== "lib" && has(SOLUTION) && isPartOfAttempt(name, isImported)
      ? id
      : undefined;
  }

  /** A file's content after the merge, `undefined` if it is gone, or `null` if both changed it. */
  async #settled(path: string): Promise<string | undefined | null> {
    const [base, ours, theirs] = [this.base, this.ours, this.theirs].map((tree) => tree.get(path));
    if (path === PROGRESS_FILE && ours && theirs && ours !== theirs) return null;
    if (ours === theirs || theirs === base) return ours;
    if (ours === base) return theirs;
    const isBare = async (content?: string): Promise<boolean> =>
      content === undefined || await this.store.isLaid(path, content);
    if (!await isBare(base)) return null;
    return await isBare(theirs) ? ours : await isBare(ours) ? theirs : null;
  }

  #keepBothFiles(path: string): void {
    const ours = this.ours.get(path), theirs = this.theirs.get(path);
    this.#put(path, ours ?? theirs);
    if (ours === undefined || theirs === undefined || GENERATED.test(path)) return;
    const ending = extname(path), stem = path.slice(0, path.length - ending.length);
    let number = 1;
    const name = (): string => `${stem}.other-${number}${ending}`;
    while (this.ours.has(name()) || this.theirs.has(name())) number++;
    this.tree.set(name(), theirs);
    this.kept.push({ what: path, as: name() });
  }

  async #progressOf(tree: Tree): Promise<Progress | undefined> {
    const content = tree.get(PROGRESS_FILE);
    const found = parseProgress(content && await this.store.read(content));
    return found === "newer" ? undefined : found.progress;
  }

  async #mergeProgress(): Promise<void> {
    const [base, ours, theirs] = await Promise.all(
      [this.base, this.ours, this.theirs].map((tree) => this.#progressOf(tree)),
    );
    if (!base || !ours || !theirs) {
      throw new UsageError(
        `One ${PROGRESS_FILE} is from a newer version. Try git pull, then sync.`,
      );
    }
    this.tree.set(PROGRESS_FILE, await this.store.write(mergedProgress(base, ours, theirs)));
  }

  /** The next number that no side has used after this prefix. */
  #freeStem(prefix: string): string {
    const used = [this.ours, this.theirs, this.tree].flatMap((tree) => [...tree.keys()])
      .map((path) => path.match(NUMBERED)).filter((match) => match?.[1] === prefix);
    const number = 1 + Math.max(0, ...used.map((match) => Number(match![2])));
    return prefix + (prefix.endsWith("/") ? stemFor(number) : number);
  }

  #renumber(paths: string[]): void {
    if (paths.length === 0) return;
    const stem = this.#freeStem(paths[0].match(NUMBERED)![1]);
    for (const path of paths) {
      this.tree.set(stem + path.match(NUMBERED)![3], this.theirs.get(path)!);
    }
  }

  /** Their attempt becomes an entry in the history. */
  async #archive(id: string, paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    const stem = this.#freeStem(`${id}/history/`), progress = await this.#progressOf(this.theirs);
    this.tree.set(`${stem}.ts`, await this.store.write(""));
    for (const path of paths) {
      const name = path.slice(id.length + 1);
      this.tree.set(name === SOLUTION ? `${stem}.ts` : `${stem}/${name}`, this.theirs.get(path)!);
    }
    const outcome = progress ? summaryOf(recordOf(progress, id), new Date()) : {};
    this.tree.set(`${stem}.json`, await this.store.write(`${JSON.stringify(outcome, null, 2)}\n`));
    this.kept.push({ what: `the attempt at ${id}`, as: `${stem}.ts` });
  }
}

export async function mergeTrees(
  base: Tree,
  ours: Tree,
  theirs: Tree,
  store: Store,
): Promise<Merged> {
  const merger = new Merger(base, ours, theirs, store);
  await merger.run();
  const { tree, kept } = merger;
  for (const path of tree.keys()) {
    const folder = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
      .find((name) => tree.has(name));
    if (folder === undefined) continue;
    throw new UsageError(
      `${JSON.stringify(folder)} is a file on one side and a folder on the other. Rename yours.`,
    );
  }
  return { tree, kept };
}
