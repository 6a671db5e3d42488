/** What `kata list` says of a problem. It comes from the statement, so that nothing is imported. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { folderOf, leetcodeNumberIn, slugIn, statementOf } from "./problems.ts";

export interface KataSummary {
  id: string;
  title: string;
  track: string | null;
  difficulty: "easy" | "medium" | "hard" | null;
  /** Its number on LeetCode, and its name in that site's addresses. */
  leetcode: number | null;
  slug: string | null;
  /** The number of the track, and of the step within it. */
  place: [track: number, step: number] | null;
}

/** As in "Track 2: Arrays, step 1. Difficulty: easy." Either sentence may be missing. */
const TRACK = /^Track (\d+): (.+?), step (\d+)\./m;
const DIFFICULTY = /^(?:Track .*)?Difficulty: (easy|medium|hard)\.$/m;

export function withoutTrack(statement: string): string {
  return statement.replace(/^(Track \d+: |Difficulty: ).*\n+/m, "");
}

export function listingOf(id: string, folder?: string): KataSummary {
  const statement = statementOf(id, folder), [, number, track, step] = statement.match(TRACK) ?? [];
  return {
    id,
    title: oneLine(statement.match(/^# (.+)/)?.[1] ?? id, 60),
    track: track === undefined ? null : oneLine(track, 60),
    difficulty: statement.match(DIFFICULTY)?.[1] as KataSummary["difficulty"] ?? null,
    leetcode: leetcodeNumberIn(statement),
    slug: slugIn(statement),
    place: track === undefined ? null : [Number(number), Number(step)],
  };
}

/** Track by track, and then those in no track, in the order given. */
export function inTrackOrder(
  ids: string[],
  home: (id: string) => string = folderOf,
): KataSummary[] {
  const rank = ({ place }: KataSummary): number => place ? 1e4 * place[0] + place[1] : 1e12;
  return ids.map((id) => listingOf(id, home(id))).sort((a, b) => rank(a) - rank(b));
}
