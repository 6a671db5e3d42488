import type { KataRequest } from "../../actions/common/subject.ts";
import { reset } from "../../actions/reset.ts";
import { shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines, loopLines } from "../attempt_text.ts";

export async function command({ id, lang }: KataRequest): Promise<void> {
  const { language, file, archived } = await reset({ id, lang });
  if (archived) print(archivedLines(id, archived));
  print(`A clean starter is in ${shown(file)}`, await loopLines(id, language));
}
