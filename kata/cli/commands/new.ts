import { join, relative } from "@std/path";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { create, filesUnder, statOf } from "../../system/files.ts";
import {
  DENO,
  KATA,
  problemPath,
  RESERVED_ON_WINDOWS,
  ROOT,
  shellWord,
  shown,
} from "../../system/paths.ts";
import { ID_PATTERN, isImported } from "../../catalogue/problems.ts";
import { newFromImport } from "../new_from_import.ts";
import { print } from "../../system/terminal.ts";

/** A working problem, which the suite tests where it stands, under the id below. */
const TEMPLATE = join(ROOT, "kata", "catalogue", "template"), TEMPLATE_ID = "template-id";

export async function run(id: string, { from }: { from?: string }): Promise<number | void> {
  if (!ID_PATTERN.test(id) || id.length > 40 || id === "lib" || RESERVED_ON_WINDOWS.test(id)) {
    throw new UsageError(
      `"${
        oneLine(id, 60)
      }" cannot be an id. Use up to 40 of a-z, 0-9 and single hyphens, as in two-sum.`,
    );
  }
  if (isImported(id) && id !== from) {
    throw new UsageError(`${id} is the id of a problem that you imported.`);
  }
  const folder = problemPath(id);
  if (statOf(folder)) throw new UsageError(`${shown(folder)} exists already, and is left alone.`);
  if (from !== undefined) return await newFromImport(id, from);
  for (const file of filesUnder(TEMPLATE)) {
    create(
      join(folder, relative(TEMPLATE, file)),
      Deno.readTextFileSync(file).replaceAll(TEMPLATE_ID, id),
    );
  }
  print(
    `Wrote a small working problem in ${
      shown(folder)
    }. docs/authoring.md says how to make it yours.`,
    `  Test it:          ${DENO} test ${shellWord(shown(folder))}`,
    `  See what is left: ${KATA} verify ${id}`,
  );
}
