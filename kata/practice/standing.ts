/** Where the learner stands with each kata, and what to do next. */
import { type Assignment, readAssignments } from "../catalogue/assignments.ts";
import { inTrackOrder, type KataSummary } from "../catalogue/listing.ts";
import { importedIds, problemIds } from "../catalogue/problems.ts";
import { readSets, setNamed } from "../catalogue/sets.ts";
import { entriesOf } from "../system/files.ts";
import { practicePath, problemPath } from "../system/paths.ts";
import { notice } from "./notices.ts";
import { attemptLanguages } from "./places.ts";
import { readProgress, recordOf } from "./progress.ts";
import { hasEverPassed, type KataRecord } from "./record.ts";

export interface Standing extends KataRecord, Omit<KataSummary, "place"> {
  /** `unchecked` was accepted with only the examples' answers compared, which is no pass. */
  state: "new" | "started" | "unchecked" | "passed" | "due";
  imported: boolean;
  /** The ids of the languages that it has a solution file in. */
  languages: string[];
  /** The names of the sets that have it, such as `blind75`. */
  sets: string[];
  /** The soonest of the study group's assignments that has it. */
  assigned: Omit<Assignment, "katas"> | null;
}

export interface TrackProgress {
  name: string;
  passed: number;
  total: number;
  /** Its first kata that has never passed. */
  next: string | null;
}

/** A pass whose date was lost is due at once. */
const dueTime = ({ dueAt }: KataRecord): number => dueAt === null ? 0 : Date.parse(dueAt);

/** Whether a kata that has passed is due, or is being done again. */
export function isToRedo(record: KataRecord): boolean {
  return hasEverPassed(record) && stateOf(record, true) !== "passed";
}

function stateOf(record: KataRecord, isStarted: boolean): Standing["state"] {
  if (record.passedAt) return dueTime(record) <= Date.now() ? "due" : "passed";
  return !isStarted ? "new" : record.unchecked ? "unchecked" : "started";
}

/** Track by track, and imported problems last. */
export function standings(): Standing[] {
  const ids = problemIds(), own = importedIds(), progress = readProgress();
  const assignments = readAssignments(ids, notice), sets = readSets();
  // Asking the disk about each kata's attempt would take as long as all the rest.
  const folders = new Set(entriesOf(practicePath()).map(({ name }) => name));
  return [
    ...inTrackOrder(ids.filter((id) => !own.includes(id)), problemPath),
    ...inTrackOrder(own, practicePath),
  ].map(({ place: _, ...listing }): Standing => {
    const { id } = listing, record = recordOf(progress, id), imported = own.includes(id);
    const languages = folders.has(id) ? attemptLanguages(id).map((language) => language.id) : [];
    const assigned = assignments.find(({ katas }) => katas.includes(id));
    return {
      ...record,
      ...listing,
      track: imported ? null : listing.track,
      imported,
      state: stateOf(record, languages.length > 0),
      languages,
      sets: Object.keys(sets).filter((name) => sets[name].leetcode.includes(listing.leetcode!)),
      assigned: assigned ? { name: assigned.name, due: assigned.due } : null,
    };
  });
}

/** The katas of each track, under its name. */
export function byTrack(all: Standing[]): Map<string, Standing[]> {
  return Map.groupBy(all, ({ track, imported }) => imported ? "Imported" : track ?? "In no track");
}

export function progressIn(name: string, katas: Standing[]): TrackProgress {
  const next = katas.find((kata) => !hasEverPassed(kata))?.id ?? null;
  return { name, passed: katas.filter(hasEverPassed).length, total: katas.length, next };
}

export function trackProgress(all: Standing[]): TrackProgress[] {
  return [...byTrack(all)].map(([name, katas]) => progressIn(name, katas));
}

/** Those of the set that the user named, or all if they named none. */
export function inSet(all: Standing[], typed: string | undefined): Standing[] {
  if (typed === undefined) return all;
  const name = setNamed(typed);
  return all.filter(({ sets }) => sets.includes(name));
}

/** What the study group has set and the learner has never passed, soonest first. */
export function owedToGroup(all: Standing[]): Standing[] {
  return all.filter((kata) => kata.assigned && !hasEverPassed(kata))
    .sort((a, b) => a.assigned!.due.localeCompare(b.assigned!.due));
}

/** The attempt that was begun last, of those that are in one of these states. */
export function unfinished(
  all: Standing[],
  states: Standing["state"][] = ["started"],
): Standing | undefined {
  return all.filter(({ state }) => states.includes(state))
    .sort((a, b) => (a.startedAt ?? "") < (b.startedAt ?? "") ? 1 : -1)[0];
}

/**
 * What the study group has set; then the first of `planned`; then what has been due longest; then
 * unfinished work; then something new.
 */
export function nextUp(all: Standing[], planned: string[] = []): Standing | undefined {
  const owed = owedToGroup(all), byId = new Map(all.map((kata) => [kata.id, kata]));
  const soonest = owed.filter(({ assigned }) => assigned!.due === owed[0].assigned!.due);
  return unfinished(soonest) ?? soonest[0] ?? planned.map((id) => byId.get(id)).find(Boolean) ??
    all.filter(({ state }) => state === "due").sort((a, b) => dueTime(a) - dueTime(b))[0] ??
    unfinished(all) ?? all.find(({ state }) => state === "new");
}
