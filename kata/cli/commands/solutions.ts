import { decode, oneLine, printable } from "@shared/authoring/text/text.ts";
import { stemOf } from "../../catalogue/case_files.ts";
import { loadCatalogueFolder, referenceFile, submissionFiles } from "../../catalogue/problems.ts";
import { judgeFile } from "../../judge/judge_file.ts";
import { fullSizeMs } from "../../judge/report.ts";
import { readProgress, recordOf } from "../../practice/progress.ts";
import { hasEverPassed } from "../../practice/standing.ts";
import { duration, factor } from "../../system/amounts.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, dim, print, progress } from "../../system/terminal.ts";
import { table } from "../layout.ts";

interface Timed {
  handle: string;
  file: string;
  verdict: string;
  /** On the full-size cases, and that over the reference's. Null unless it is accepted. */
  ms: number | null;
  ratio: number | null;
  source: string;
}

/** Fastest first. They run one at a time, so that none slows another. */
async function timed(id: string, files: string[]): Promise<Timed[]> {
  if (files.length === 0) return [];
  const loaded = await loadCatalogueFolder(id), all: Timed[] = [];
  const reference = fullSizeMs(await judgeFile(loaded, referenceFile(id), { hunt: undefined }));
  for (const file of files) {
    progress(`Timing ${all.length + 1} of ${files.length}`);
    const report = await judgeFile(loaded, file, { hunt: undefined });
    const ms = report.verdict === "accepted" ? fullSizeMs(report) : null;
    all.push({
      handle: stemOf(file),
      file: shown(file),
      verdict: report.verdict,
      ms,
      ratio: ms !== null && reference > 0 ? ms / reference : null,
      source: decode(Deno.readFileSync(file)),
    });
  }
  return all.sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE));
}

export async function run(
  id: string,
  handle: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  if (!hasEverPassed(recordOf(readProgress(), id))) {
    throw new UsageError(`These would spoil ${id}. Pass it first, with: ${KATA} judge ${id}`);
  }
  const files = submissionFiles(id)
    .filter((file) => handle === undefined || stemOf(file).toLowerCase() === handle.toLowerCase());
  if (handle !== undefined && files.length === 0) {
    throw new UsageError(`There is no merged solution to ${id} by "${oneLine(handle, 60)}".`);
  }
  const solutions = await timed(id, files);
  if (json) return print(JSON.stringify({ problem: id, solutions }));
  if (files.length === 0) {
    return print(`No solution to ${id} is merged yet. "git pull" brings new ones.`);
  }
  for (const { handle, file, source } of solutions) {
    print(`${bold(`@${oneLine(handle, 40)}`)}  ${dim(file)}`, "", printable(source).trimEnd(), "");
  }
  const rows = solutions.map(({ handle, verdict, ms, ratio }) => [
    `@${oneLine(handle, 40)}`,
    ms === null ? verdict : duration(ms),
    ratio === null ? "" : factor(ratio),
  ]);
  print(...table([["solution", "full-size cases", "vs reference"], ...rows], [1, 2]));
}
