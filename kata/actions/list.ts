/** The katas, where the learner stands with each, and what to do next. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { readSets, setNamed } from "../catalogue/sets.ts";
import { runningMock } from "../practice/mock.ts";
import {
  byTrack,
  inSet,
  nextUp,
  type Standing,
  standings,
  unfinished,
} from "../practice/standing.ts";
import { UsageError } from "../system/errors.ts";
import { planStatus } from "./plan.ts";

export type ListRequest = { track?: string; set?: string };

export interface KataList {
  /** Track by track. `byTrack` groups them. */
  katas: Standing[];
  next?: Standing;
  /** The attempt that was begun last, and has not passed. */
  begun?: Standing;
  /** The LeetCode numbers of the set that are no kata. */
  missing: number[];
}

/** By its number, its name, or a part of its name that no other has. */
function trackNamed(all: Standing[], typed: string): Standing[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, " ").trim();
  const tracks = [...byTrack(all)], wanted = plain(typed);
  const exact = tracks.filter(([name], i) => plain(name) === wanted || String(i + 1) === wanted);
  const found = exact.length > 0 ? exact : tracks.filter(([name]) => plain(name).includes(wanted));
  if (found.length === 1) return found[0][1];
  const names = tracks.flatMap((track, i) =>
    found.length === 0 || found.includes(track) ? [`\n  ${i + 1} ${track[0]}`] : []
  );
  const amount = found.length === 0 ? "no" : "more than one";
  throw new UsageError(
    `"${oneLine(typed, 60)}" names ${amount} track. Choose from:${names.join("")}`,
  );
}

/** A mock's kata is listed apart, without its track or difficulty. */
function withMockApart(all: Standing[], id: string | undefined): Standing[] {
  const apart = all.filter((kata) => kata.id === id)
    .map((kata) => ({ ...kata, track: "Mock interview", difficulty: null }));
  return [...all.filter((kata) => kata.id !== id), ...apart];
}

export function listKatas({ track, set }: ListRequest = {}): KataList {
  const all = standings(), mockId = runningMock()?.id, plan = planStatus(all);
  const listed = withMockApart(inSet(all, set), mockId);
  const katas = track === undefined ? listed : trackNamed(listed, track);
  const planned = plan ? [...plan.today, ...plan.later].map(({ id }) => id) : [];
  const next = katas.find(({ id }) => id === mockId) ?? nextUp(katas, planned);
  const numbers = set === undefined ? [] : readSets()[setNamed(set)].leetcode;
  const missing = numbers.filter((number) => !all.some(({ leetcode }) => leetcode === number));
  return { katas, next, begun: unfinished(katas), missing };
}
