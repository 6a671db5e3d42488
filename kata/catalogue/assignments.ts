/** `group.json`: the sets of katas that a study group's leader has named, each with a due date. */
import { decode, oneLine } from "@shared/authoring/text/text.ts";
import { isFile } from "../system/files.ts";
import { projectPath } from "../system/paths.ts";

const GROUP_FILE = "group.json";

export interface Assignment {
  name: string;
  /** As 2027-01-31. The day itself is still in time. */
  due: string;
  katas: string[];
}

/** The local date, as 2027-01-31. Swedish dates are in that order. */
export const dayOf = (time: Date): string => time.toLocaleDateString("sv");

export function isDay(text: unknown): text is string {
  const time = typeof text === "string" ? Date.parse(`${text}T00:00Z`) : NaN;
  return !isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}

/** Soonest first. What cannot be read is left out, and `warn` hears why. */
export function parseAssignments(
  text: string,
  ids: string[],
  warn: (text: string) => void,
): Assignment[] {
  const complain = (what: string): [] => (warn(`${GROUP_FILE}: ${oneLine(what, 200)}`), []);
  let listed: unknown;
  try {
    listed = JSON.parse(text)?.assignments;
  } catch (error) {
    return complain(`it is not JSON. ${(error as Error).message}`);
  }
  if (!Array.isArray(listed)) return complain('it needs a list "assignments".');
  return listed.flatMap((one, i): Assignment[] => {
    const name = oneLine(String(one?.name ?? `Set ${i + 1}`), 40);
    if (!isDay(one?.due)) return complain(`${name} needs a "due" date, written as 2027-01-31.`);
    if (!Array.isArray(one.katas)) return complain(`${name} needs a list "katas".`);
    const katas = (one.katas as unknown[]).flatMap((id) =>
      ids.includes(id as string)
        ? [id as string]
        : complain(`${name} names ${JSON.stringify(id)}, which is no kata's id.`)
    );
    return [{ name, due: one.due, katas }];
  }).sort((a, b) => a.due.localeCompare(b.due));
}

export function readAssignments(ids: string[], warn: (text: string) => void): Assignment[] {
  const file = projectPath(GROUP_FILE);
  return isFile(file) ? parseAssignments(decode(Deno.readFileSync(file)), ids, warn) : [];
}
