/** Makes a catalogue folder from an imported problem, with the learner's attempt as its reference. */
import { join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { writeIndex } from "../catalogue/case_files.ts";
import {
  ID_PATTERN,
  isImported,
  loadCatalogueFolder,
  type LoadedProblem,
  loadProblemFolder,
} from "../catalogue/problems.ts";
import { DEFAULT_LANGUAGE, languageOfFile } from "../languages/languages.ts";
import { notice, status } from "../practice/notices.ts";
import { catalogueFiles } from "../publish/from_import.ts";
import { asOneFile } from "../publish/one_file.ts";
import { UsageError } from "../system/errors.ts";
import { create, textOf } from "../system/files.ts";
import { practicePath, problemPath, shown } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { judgeFile } from "../judge/judge_file.ts";
import { type Judged, judgeSubject } from "./common/judging.ts";
import { subjectOf } from "./common/subject.ts";
import { requireFreeId } from "./new.ts";

async function textToPublish({ problem }: LoadedProblem, file: string): Promise<string> {
  const whole = await asOneFile(problem, file);
  if ("text" in whole) return whole.text;
  throw new UsageError(whole.complaint);
}

/** A TypeScript reference runs in the tool, where nothing is preloaded and only a named export is found. */
async function requireWorking(id: string, file: string): Promise<void> {
  const loaded = await loadCatalogueFolder(id), { problem, reference, cases } = loaded;
  for (const { input } of cases()) reference?.(problem.parse(input));
  const { verdict, error } = await judgeFile(loaded, problemPath(id, file), { hunt: "off" });
  if (verdict !== "accepted") throw new Error(error?.message ?? verdict);
}

/** Nothing is written unless the attempt is accepted. */
export async function newFromImport({ id, from }: { id: string; from: string }): Promise<Judged> {
  requireFreeId(id, from);
  if (!ID_PATTERN.test(from) || !isImported(from)) {
    throw new UsageError(`"${oneLine(from, 60)}" is not a problem that you imported.`);
  }
  const imported = await loadProblemFolder(from), { problem } = imported, folder = problemPath(id);
  // A TypeScript reference is the quickest, and the only kind that every verb can use.
  const typed = textOf(practicePath(from, DEFAULT_LANGUAGE.solutionFile));
  const lang = typed && typed !== problem.starter ? DEFAULT_LANGUAGE : undefined;
  const subject = await subjectOf({ id: from, lang }), { against } = subject;
  const attempt = subject.file!, { solutionFile } = subject.language!;
  const judged = await judgeSubject(subject);
  if (judged.report.verdict !== "accepted") return judged;

  const second = lang && against && languageOfFile(against) === lang ? against : undefined;
  const files = catalogueFiles(
    imported,
    id,
    [solutionFile, await textToPublish(imported, attempt)],
    second && await textToPublish(imported, second),
  );
  for (const [path, text] of Object.entries(files)) create(join(folder, path), text);
  writeIndex(join(folder, "cases"));
  await requireWorking(id, solutionFile).catch((error) => {
    Deno.removeSync(folder, { recursive: true });
    const why = printable(String(error.message).split("\n")[0]);
    const rule = lang
      ? `have "export" before ${problem.entry}, and do without lodash`
      : "work as one file";
    throw new UsageError(
      `${shown(attempt)} cannot be the reference: ${why}\nIt must ${rule}. Nothing was written.`,
    );
  });
  if (DEFAULT_LANGUAGE.suppliedTestFile! in files) {
    status("Taking the snapshots");
    await deno(["test", "-A", "--no-check", "-u", join("problems", id)], { limitMs: 60_000 });
  }
  if (judged.report.examplesOnly) {
    notice("Only the examples' answers checked your attempt, which is now the reference.");
  }
  for (const text of imported.unread) notice(`Still to state in problem.ts: ${oneLine(text, 200)}`);
  return judged;
}
