/** Records a verdict, which may make a pass or withdraw one. */
import { basename } from "@std/path";
import { fullSizeMs, type Report } from "../judge/report.ts";
import { digest } from "../system/cache.ts";
import { statOf, textOf } from "../system/files.ts";
import { log } from "./log.ts";
import { updateRecord } from "./progress.ts";
import { afterPass, type KataRecord, withdrawn } from "./record.ts";
import { backUp } from "./repository.ts";

/** Tells whether a solution is still the one that passed. */
export interface SourceVersion {
  /** The name of the solution's own file. */
  name: string;
  /** Of that file and its helpers. */
  hash: string;
  /** When the last of them was saved. */
  savedAt: number;
}

/** `files` has the solution's own file first. */
export async function sourceVersion(files: string[]): Promise<SourceVersion> {
  const savedAt = Math.max(...files.map((file) => Number(statOf(file)?.mtime)));
  const hash = (await digest(JSON.stringify(files.map(textOf)))).slice(0, 16);
  return { name: basename(files[0] ?? ""), hash, savedAt };
}

function afterVerdict(record: KataRecord, report: Report, source: SourceVersion): KataRecord {
  const { passedAt, passedSources } = record,
    { [source.name]: hash, ...others } = passedSources ?? {};
  if (report.verdict === "accepted") {
    const passed = afterPass(record, new Date(), fullSizeMs(report));
    return { ...passed, passedSources: { ...others, [source.name]: source.hash } };
  }
  if (!passedAt) return record;
  // An older release kept no hash.
  const hasPassed = passedSources ? hash === source.hash : source.savedAt <= Date.parse(passedAt);
  if (!hasPassed) return record;
  // The pass stands while a solution in another language has earned it too.
  return Object.keys(others).length > 0 ? { ...record, passedSources: others } : withdrawn(record);
}

/** `counts` tells whether the verdict can make or withdraw a pass. A command has no `language`. */
export function recordVerdict(
  id: string,
  report: Report,
  { source, counts, language }: { source: SourceVersion; counts: boolean; language?: string },
): { record: KataRecord; isWithdrawn: boolean } {
  const { verdict, mistake, examplesOnly } = report;
  backUp(`Judge ${id}: ${verdict}`);
  const { before, after } = updateRecord(id, (record) => ({
    ...counts ? afterVerdict(record, report, source) : record,
    verdict,
    unchecked: examplesOnly || undefined,
    language: language ?? record.language,
  }));
  const event = examplesOnly ? "unchecked" : verdict;
  const isWithdrawn = before.passedAt !== null && after.passedAt === null;
  const pass = isWithdrawn ? "withdrawn" : event === "accepted" && !counts ? "none" : undefined;
  log(id, { event, language, mistake: mistake ?? undefined, pass });
  return { record: after, isWithdrawn };
}
