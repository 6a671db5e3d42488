import { join } from "@std/path";
import { times } from "@shared/authoring/lists.ts";
import { UsageError } from "../../system/errors.ts";
import { markdown } from "../layout.ts";
import { KATA } from "../../system/paths.ts";
import { folderOf, hintsOf } from "../../catalogue/problems.ts";
import { textOf } from "../../system/files.ts";
import { hintLines, takeHint } from "../hints.ts";
import { readProgress, recordOf } from "../../practice/progress.ts";
import { recordHelp } from "../../practice/rounds.ts";
import { print } from "../../system/terminal.ts";

export function run(
  id: string,
  { editorial, seen }: { editorial?: boolean; seen?: boolean },
): void {
  if (editorial) {
    const text = textOf(join(folderOf(id), "spoilers", "editorial.md"));
    if (text === undefined) throw new UsageError(`${id} has no editorial.`);
    recordHelp(id, "editorial", (record) => ({ ...record, assisted: true }));
    return print(...markdown(text));
  }
  const total = hintsOf(id).length;
  if (total === 0) throw new UsageError(`${id} has no hints yet.`);
  if (seen) {
    const had = Math.min(total, recordOf(readProgress(), id).hints);
    const lines = times(had, (i) => ["", ...hintLines(id, i + 1)]).flat().slice(1);
    return print(...(had > 0 ? lines : [`You have had no hints. For one: ${KATA} hint ${id}`]));
  }
  const number = takeHint(id);
  print(...hintLines(id, number));
  if (number === total) {
    print("", `That is the last hint. The whole answer: ${KATA} hint ${id} --editorial`);
  }
}
