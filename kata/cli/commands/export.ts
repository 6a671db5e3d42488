import { printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import type { ExportFormat } from "../../languages/language.ts";
import { judge } from "../../judge/judge.ts";
import { referenceOracle } from "../../judge/oracle.ts";
import { storedCases } from "../../judge/plan.ts";
import { loadSharing, runnerFor } from "../../languages/languages.ts";
import { sandboxedFile } from "../sandboxed_file.ts";
import { shown } from "../../system/paths.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import { note, write } from "../../system/terminal.ts";

export async function run(
  id: string,
  typed: string | undefined,
  { format }: { format: ExportFormat },
): Promise<void> {
  const file = await sandboxedFile(id, typed, "export"), loaded = await loadProblemFolder(id);
  const { script, warnings } = await (await loadSharing()).exportAs(format, loaded, file);
  // Some faults show only when the module runs, so load it as the judge would.
  const [first] = storedCases(loaded);
  await using runner = await runnerFor(loaded.problem, file);
  const { verdict, error } = await judge({ loaded, runner, oracle: referenceOracle(loaded) }, [{
    name: "load",
    inputs: [first],
  }]);
  if (verdict === "compile-error") {
    throw new UsageError(`${shown(file)} does not load: ${printable(error!.message)}`);
  }
  write(Deno.stdout, script);
  warnings.forEach(note);
}
