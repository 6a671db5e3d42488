import { exportSolution } from "../../actions/export.ts";
import { note, write } from "../../system/terminal.ts";

export async function command(request: Parameters<typeof exportSolution>[0]): Promise<void> {
  const { script, warnings } = await exportSolution(request);
  write(Deno.stdout, script);
  warnings.forEach(note);
}
