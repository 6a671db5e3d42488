import { restore } from "../../actions/restore.ts";
import { shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines } from "../attempt_text.ts";

export async function command(request: { id: string; number?: number }): Promise<void> {
  const { number, file, archived } = await restore(request);
  if (archived) print(archivedLines(request.id, archived));
  print(`Attempt ${number} is back in ${shown(file)}`);
}
