/** `kata new <id> --from <imported id>`. */
import { join } from "@std/path";
import { mismatch, tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { writeIndex } from "../catalogue/case_files.ts";
import {
  ID_PATTERN,
  isImported,
  loadCatalogueFolder,
  type LoadedProblem,
  loadProblemFolder,
} from "../catalogue/problems.ts";
import { DEFAULT_LANGUAGE, languageOfFile, loadSharing } from "../languages/languages.ts";
import { catalogueFiles } from "../publish/from_import.ts";
import { UsageError } from "../system/errors.ts";
import { create } from "../system/files.ts";
import { KATA, problemPath, shown } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { note, print, progress } from "../system/terminal.ts";
import { judgeAndRecord } from "./judging.ts";
import { present } from "./present.ts";
import { sandboxedFile } from "./sandboxed_file.ts";
import { subjectOf } from "./subject.ts";

async function moduleOf({ problem }: LoadedProblem, file: string): Promise<string> {
  const module = await (await loadSharing()).moduleOf(problem, file);
  if ("text" in module) return module.text;
  throw new UsageError(module.complaint);
}

/** A reference runs outside the sandbox, where nothing is preloaded and only a named export is found. */
async function requireWorking(id: string): Promise<void> {
  const { problem, reference, cases } = await loadCatalogueFolder(id);
  for (const { name, input, output } of cases()) {
    const args = problem.parse(input);
    if (mismatch(problem, args, tidyAnswer(problem, output), reference!(args)) !== undefined) {
      throw new Error(`It gives another answer to ${name}`);
    }
  }
}

export async function newFromImport(id: string, from: string): Promise<number> {
  if (!ID_PATTERN.test(from) || !isImported(from)) {
    throw new UsageError(`"${oneLine(from, 60)}" is not a problem that you imported.`);
  }
  const attempt = await sandboxedFile(from, undefined, "new --from");
  const imported = await loadProblemFolder(from), folder = problemPath(id);
  const subject = await subjectOf(from, undefined, { lang: DEFAULT_LANGUAGE }),
    { against } = subject;
  progress("Judging");
  await using runner = await subject.start(imported.problem);
  const judged = await judgeAndRecord(imported, subject, runner, { warn: note });
  if (judged.report.verdict !== "accepted") {
    await present(imported, subject, judged, {});
    print("", "Nothing was written: your attempt becomes the reference, so it must pass.");
    return 1;
  }

  const second = against && languageOfFile(against) === DEFAULT_LANGUAGE ? against : undefined;
  const files = catalogueFiles(
    imported,
    id,
    await moduleOf(imported, attempt),
    second && await moduleOf(imported, second),
  );
  for (const [path, text] of Object.entries(files)) create(join(folder, path), text);
  writeIndex(join(folder, "cases"));
  await requireWorking(id).catch((error) => {
    Deno.removeSync(folder, { recursive: true });
    throw new UsageError(
      `${shown(attempt)} cannot be the reference: ${
        printable(String(error.message).split("\n")[0])
      }\n` +
        `It must have "export" before ${imported.problem.entry}, and do without lodash. Nothing was written.`,
    );
  });
  progress("Taking the snapshots");
  if (imported.problem.declaration) {
    await deno(["test", "-A", "--no-check", "-u", join("problems", id)], { limitMs: 60_000 });
  }
  if (judged.report.examplesOnly) {
    note("Only the examples' answers checked your attempt, which is now the reference.");
  }
  for (const text of imported.unread) note(`Still to state in problem.ts: ${oneLine(text, 200)}`);
  print(
    `Wrote ${shown(folder)}, with your attempt as its reference. The statement is left out:`,
    `write it in ${shown(join(folder, "README.md"))}, in your own words.`,
    `  See what is left: ${KATA} verify ${id}`,
  );
  return 0;
}
