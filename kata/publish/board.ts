/** Who has solved what, from the branches that this clone knows. No one's code is run. */
import { LANGUAGES } from "../languages/languages.ts";
import { linesOf, newest, pathsIn, requireRepository } from "./commits.ts";
import { allMains } from "./mains.ts";
import { isDraft } from "./messages.ts";
import { pathOf, submissionAt } from "./submissions.ts";

/** Lists of ids. A merged kata is open or a draft too while a newer version waits. */
export interface Person {
  handle: string;
  merged: string[];
  open: string[];
  draft: string[];
}

/** A line of `for-each-ref` for a solution's branch, here or on a remote. */
const BRANCH = /^refs\/(?:heads|remotes\/\S+)\/solve\/([^/ ]+)\/([^/ ]+) (\w+) (\d+)/;

/** The files that the solutions' branches may have. Of two copies of a branch, the later counts. */
async function proposals(): Promise<{ path: string; commit: string; time: number }[]> {
  const format = "--format=%(refname) %(objectname) %(committerdate:unix)";
  const latest = new Map<string, { path: string; commit: string; time: number }>();
  for (const line of await linesOf(["for-each-ref", "--sort=committerdate", format])) {
    const [, id, handle, commit, time] = line.match(BRANCH) ?? [];
    if (!commit) continue;
    for (const path of LANGUAGES.map((language) => pathOf({ id, handle, language }))) {
      if (submissionAt(path)) latest.set(path.toLowerCase(), { path, commit, time: Number(time) });
    }
  }
  return [...latest.values()];
}

/** For each submission, in lower case: every version that main has had, and when it last changed. */
async function historyOf(mains: string[]): Promise<Map<string, { blobs: string[]; time: number }>> {
  const log = await linesOf([
    ...["log", "--format=%ct", "--raw", "--no-abbrev", "--no-renames", "--no-show-signature"],
    ...[...mains, "--", "problems/*/submissions/*"],
  ], { flags: [] });
  const history = new Map<string, { blobs: string[]; time: number }>();
  let time = 0;
  for (const line of log) {
    const [, blob, path] = line.match(/^:\S+ \S+ \S+ (\S+) \S+\t(.+)/) ?? [];
    if (path) history.getOrInsert(path.toLowerCase(), { blobs: [], time }).blobs.push(blob);
    else time = Number(line);
  }
  return history;
}

/** In the order of their handles. */
export async function readBoard(): Promise<Person[]> {
  await requireRepository();
  const people = new Map<string, Person>();
  function add(list: "merged" | "open" | "draft", path: string): void {
    const { id, handle } = submissionAt(path)!;
    const blank = { handle, merged: [], open: [], draft: [] };
    const person = people.getOrInsert(handle.toLowerCase(), blank);
    person[list] = [...new Set([...person[list], id])].sort();
  }

  const known = await newest(...await allMains()), mains = known.length > 0 ? known : ["HEAD"];
  for (const main of mains) {
    for (const path of await pathsIn(main, "problems")) if (submissionAt(path)) add("merged", path);
  }
  const [branches, history] = await Promise.all([proposals(), historyOf(mains)]);
  const input = branches.map(({ commit, path }) => `${commit}:${path}\n`).join("");
  const blobs = await linesOf(["cat-file", "--batch-check"], { input });
  for (const [i, { path, commit, time }] of branches.entries()) {
    const [blob, type] = blobs[i].split(" "), past = history.get(path.toLowerCase());
    // A squash leaves no link to its branch, and may have a reviewer's edit that this copy lacks.
    if (type !== "blob" || (past && (past.blobs.includes(blob) || past.time > time))) continue;
    add(await isDraft(commit, submissionAt(path)!) ? "draft" : "open", path);
  }
  return [...people.keys()].sort().map((key) => people.get(key)!);
}
