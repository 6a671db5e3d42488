import { exportSolution } from "../../actions/export.ts";
import type { ExportFormat } from "../../languages/language.ts";
import { note, write } from "../../system/terminal.ts";

export async function run(
  id: string,
  file: string | undefined,
  { format }: { format: ExportFormat },
): Promise<void> {
  const { script, warnings } = await exportSolution({ id, file, format });
  write(Deno.stdout, script);
  warnings.forEach(note);
}
