import { restore } from "../../actions/restore.ts";
import { shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines } from "../attempt_text.ts";

export async function run(id: string, wanted: number | undefined): Promise<void> {
  const { number, file, archived } = await restore({ id, number: wanted });
  print(...archivedLines(id, archived), `Attempt ${number} is back in ${shown(file)}`);
}
