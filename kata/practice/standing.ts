/** Where the learner stands with each kata, and what to do next. */
import { count } from "@shared/authoring/text/text.ts";
import { type Assignment, readAssignments } from "../catalogue/assignments.ts";
import { inTrackOrder, type Listing } from "../catalogue/listing.ts";
import { allIds, isImported, problemIds } from "../catalogue/problems.ts";
import { entriesOf } from "../system/files.ts";
import { practicePath } from "../system/paths.ts";
import { notice } from "./notices.ts";
import { attemptLanguages } from "./places.ts";
import { readProgress, recordOf } from "./progress.ts";
import { DAY_MS, type KataRecord } from "./record.ts";

export interface Standing extends KataRecord, Omit<Listing, "place"> {
  /** `unchecked` was accepted with only the examples' answers compared, which is no pass. */
  state: "new" | "started" | "unchecked" | "passed" | "due";
  imported: boolean;
  /** The ids of the languages that it has a solution file in. */
  languages: string[];
  /** The soonest of the study group's sets that has it. */
  assigned: Omit<Assignment, "katas"> | null;
}

/** A pass whose date was lost is due at once. */
const dueTime = ({ dueAt }: KataRecord): number => dueAt === null ? 0 : Date.parse(dueAt);

function stateOf(record: KataRecord, isStarted: boolean): Standing["state"] {
  if (record.passedAt) return dueTime(record) <= Date.now() ? "due" : "passed";
  return !isStarted ? "new" : record.unchecked ? "unchecked" : "started";
}

/** Track by track, and imported problems last. */
export function standings(): Standing[] {
  const progress = readProgress(), assignments = readAssignments(problemIds(), notice);
  const folders = new Set(entriesOf(practicePath()).map(({ name }) => name));
  return inTrackOrder(allIds()).map(({ place: _, ...listing }): Standing => {
    const { id } = listing, record = recordOf(progress, id);
    const imported = folders.has(id) && isImported(id);
    const languages = folders.has(id) ? attemptLanguages(id).map((language) => language.id) : [];
    const set = assignments.find(({ katas }) => katas.includes(id));
    return {
      ...record,
      ...listing,
      track: imported ? null : listing.track,
      imported,
      state: stateOf(record, languages.length > 0),
      languages,
      assigned: set ? { name: set.name, due: set.due } : null,
    };
  }).sort((a, b) => Number(a.imported) - Number(b.imported));
}

export const hasEverPassed = ({ passes, passedAt }: KataRecord): boolean =>
  passes > 0 || passedAt !== null;

/** The katas of each track, under its name. */
export function byTrack(all: Standing[]): Map<string, Standing[]> {
  return Map.groupBy(all, ({ track, imported }) => imported ? "Imported" : track ?? "In no track");
}

/** The attempt that was begun last, of those that are in one of these states. */
export function unfinished(
  all: Standing[],
  states: Standing["state"][] = ["started"],
): Standing | undefined {
  return all.filter(({ state }) => states.includes(state))
    .sort((a, b) => (a.startedAt ?? "") < (b.startedAt ?? "") ? 1 : -1)[0];
}

/** What the study group has set; then what has been due longest; then unfinished work; then something new. */
export function nextUp(all: Standing[]): Standing | undefined {
  const owed = all.filter((kata) => kata.assigned && !hasEverPassed(kata))
    .sort((a, b) => a.assigned!.due.localeCompare(b.assigned!.due));
  const soonest = owed.filter(({ assigned }) => assigned!.due === owed[0].assigned!.due);
  return unfinished(soonest) ?? soonest[0] ??
    all.filter(({ state }) => state === "due").sort((a, b) => dueTime(a) - dueTime(b))[0] ??
    unfinished(all) ?? all.find(({ state }) => state === "new");
}

export function whenDue({ dueAt }: KataRecord): string {
  if (dueAt === null) return "";
  const days = Math.ceil((Date.parse(dueAt) - Date.now()) / DAY_MS);
  return days <= 0 ? "now" : `in ${count(days, "day")}`;
}
