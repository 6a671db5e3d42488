/**
 * `practice/progress.json`. An optional field needs no new `VERSION`. Any other change does, and a
 * migration from each earlier one, with a test.
 */
import { oneLine } from "@shared/authoring/text/text.ts";
import { create, replace, textOf } from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";
import { locked } from "./lock.ts";
import { notice } from "./notices.ts";
import { isMock, isPlan, mergedMocks, mergedPlan, type Mock, type Plan } from "./preparation.ts";
import { BLANK, type KataRecord, mended, mergedRecord } from "./record.ts";

const VERSION = 1;
export const PROGRESS_FILE = "progress.json";

export interface Progress {
  version: number;
  /** The GitHub handle last given to `submit`. */
  handle?: string;
  /** The id of the language last given to `--lang`. */
  language?: string;
  plan?: Plan;
  /** Oldest first. */
  mocks?: Mock[];
  problems: Record<string, KataRecord>;
}

/** What is sound in a file, and the names of what is not. */
interface Reading {
  progress: Progress;
  faults: string[];
}

const empty = (): Progress => ({ version: VERSION, problems: {} });

/** The records come last, so that `salvaged` can read the rest without them. */
export function written({ problems, ...rest }: Progress): string {
  return `${JSON.stringify({ ...rest, problems }, null, 2)}\n`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined for a text that is not JSON. */
export function jsonIn(text: string = ""): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return undefined;
  }
}

/** From a file that is not JSON as a whole, each record that still is. */
function salvaged(text: string): Record<string, unknown> {
  const records = text.replace(/^[^]*?"problems"/, "")
    .matchAll(/"([a-z][a-z0-9-]*)"\s*:\s*(\{(?:[^{}]|\{[^{}]*\})*\})/g);
  return {
    ...jsonIn(text.replace(/"problems"[^]*/, '"problems": {} }')) as object,
    version: Number(text.match(/"version"\s*:\s*(\d+)/)?.[1] ?? VERSION),
    handle: text.match(/"handle"\s*:\s*"([\w-]+)"/)?.[1],
    problems: Object.fromEntries(records.map(([, id, record]) => [id, jsonIn(record)])),
  };
}

export function parseProgress(text: string | undefined): Reading | "newer" {
  if (text === undefined) return { progress: empty(), faults: [] };
  const whole = jsonIn(text), data = isObject(whole) ? whole : salvaged(text);
  if (Number.isInteger(data.version) && data.version as number > VERSION) return "newer";

  const { handle, plan, mocks = [], problems, ...rest } = data;
  const faults = data === whole ? [] : ["its JSON"];
  if (data.version !== VERSION) faults.push("version");
  if (handle !== undefined && typeof handle !== "string") faults.push("handle");
  if (plan !== undefined && !isPlan(plan)) faults.push("plan");
  if (!Array.isArray(mocks) || !mocks.every(isMock)) faults.push("mocks");
  if (!isObject(problems)) faults.push("problems");
  const records = Object.entries(isObject(problems) ? problems : {}).map(([id, stored]) => {
    const [record, bad] = mended(isObject(stored) ? stored : BLANK);
    faults.push(...(isObject(stored) ? bad.map((field) => `${field} of ${id}`) : [id]));
    return [id, record];
  });
  const progress = {
    ...rest,
    version: VERSION,
    ...(typeof handle === "string" && { handle }),
    ...(isPlan(plan) && { plan }),
    ...(Array.isArray(mocks) && mocks.some(isMock) && { mocks: mocks.filter(isMock) }),
    problems: Object.fromEntries(records),
  };
  return { progress, faults };
}

/** The progress, or nothing if a newer tool owns the file. Call it with the lock held. */
function open(): Progress | undefined {
  const file = practicePath(PROGRESS_FILE), found = parseProgress(textOf(file)), name = shown(file);
  if (found === "newer") {
    notice(
      `${name} is from a newer version, so it is left untouched and nothing is recorded. Try git pull.`,
    );
    return undefined;
  }
  if (found.faults.length > 0) {
    const aside = `${file}.damaged-${Date.now()}`;
    create(aside, Deno.readFileSync(file));
    replace(file, written(found.progress));
    const faults = oneLine(found.faults.join(", "), 400);
    notice(
      `${name} was damaged in: ${faults}. What could be read is kept, and your attempts are ` +
        `untouched. The old file is set aside as ${shown(aside)}`,
    );
  }
  return found.progress;
}

export function readProgress(): Progress {
  const found = parseProgress(textOf(practicePath(PROGRESS_FILE)));
  return found !== "newer" && found.faults.length === 0 ? found.progress : locked(open) ?? empty();
}

export function recordOf(progress: Progress, id: string, absent: KataRecord = BLANK): KataRecord {
  return Object.hasOwn(progress.problems, id) ? progress.problems[id] : absent;
}

export const readRecord = (id: string): KataRecord => recordOf(readProgress(), id);

export function updateProgress<T>(change: (progress: Progress) => T): T {
  return locked(() => {
    const progress = open(), result = change(progress ?? empty());
    if (progress) replace(practicePath(PROGRESS_FILE), written(progress));
    return result;
  });
}

export function updateRecord(
  id: string,
  change: (record: KataRecord) => KataRecord,
): { before: KataRecord; after: KataRecord } {
  return updateProgress((progress) => {
    const before = recordOf(progress, id);
    return { before, after: progress.problems[id] = change(before) };
  });
}

/** The text of one file from two machines' own. `base` is what they last agreed on. */
export function mergedProgress(base: Progress, ours: Progress, theirs: Progress): string {
  const problems = Object.keys({ ...ours.problems, ...theirs.problems }).map((id) => {
    const before = recordOf(base, id);
    // Nothing deletes a record, so a side that lacks one has lost it, and not changed it.
    return [id, mergedRecord(before, recordOf(ours, id, before), recordOf(theirs, id, before))];
  });
  const [handle, language] = (["handle", "language"] as const).map((field) =>
    (ours[field] === base[field] ? theirs[field] : ours[field]) ?? ours[field]
  );
  return written({
    ...theirs,
    ...ours,
    handle,
    language,
    plan: mergedPlan(base.plan, ours.plan, theirs.plan),
    mocks: mergedMocks(ours.mocks, theirs.mocks),
    problems: Object.fromEntries(problems),
  });
}
