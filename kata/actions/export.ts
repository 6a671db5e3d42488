/** A TypeScript solution as one file to paste into another judge. */
import { printable } from "@shared/authoring/text/text.ts";
import { loadProblemFolder } from "../catalogue/problems.ts";
import type { ExportFormat } from "../languages/language.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { attemptLanguages } from "../practice/places.ts";
import { UsageError } from "../system/errors.ts";
import { shown } from "../system/paths.ts";
import { subjectOf } from "./common/subject.ts";
import { runInput } from "./run.ts";

export async function exportSolution(
  { id, file: typed, format }: { id: string; file?: string; format: ExportFormat },
): Promise<{ script: string; warnings: string[] }> {
  const lang = typed === undefined && attemptLanguages(id).includes(DEFAULT_LANGUAGE)
    ? DEFAULT_LANGUAGE
    : undefined;
  const { file, language } = await subjectOf({ id, file: typed, lang });
  if (!language?.sharing) {
    throw new UsageError(`A ${language!.name} solution needs no export: paste its file as it is.`);
  }
  const loaded = await loadProblemFolder(id);
  const exported = await (await language.sharing()).exportAs(format, loaded, file!);
  // Some faults show only when the module runs, so load it as the judge would.
  const { verdict, error } = await runInput({ id, file, input: { text: loaded.cases()[0].input } });
  if (verdict !== "compile-error") return exported;
  throw new UsageError(`${shown(file!)} does not load: ${printable(error!.message)}`);
}
