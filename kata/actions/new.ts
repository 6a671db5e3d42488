/** Lays a new problem's folder. */
import { fromFileUrl, relative } from "@std/path";
import { oneLine } from "@shared/authoring/text/text.ts";
import { ID_PATTERN, isImported } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { create, filesUnder, statOf } from "../system/files.ts";
import { problemPath, RESERVED_ON_WINDOWS, shown } from "../system/paths.ts";

/** A working problem, which the suite tests where it stands, under the id below. */
const TEMPLATE = fromFileUrl(new URL("../catalogue/template", import.meta.url));
const TEMPLATE_ID = "template-id";

/** `from` is the imported problem that it will be made from, whose id it may keep. */
export function requireFreeId(id: string, from?: string): void {
  if (!ID_PATTERN.test(id) || id.length > 40 || id === "lib" || RESERVED_ON_WINDOWS.test(id)) {
    const rule = "Use up to 40 of a-z, 0-9 and single hyphens, as in two-sum.";
    throw new UsageError(`"${oneLine(id, 60)}" cannot be an id. ${rule}`);
  }
  if (isImported(id) && id !== from) {
    throw new UsageError(`${id} is the id of a problem that you imported.`);
  }
  const folder = problemPath(id);
  if (statOf(folder)) throw new UsageError(`${shown(folder)} exists already, and is left alone.`);
}

export function newProblem(id: string): void {
  requireFreeId(id);
  for (const file of filesUnder(TEMPLATE)) {
    const text = Deno.readTextFileSync(file).replaceAll(TEMPLATE_ID, id);
    create(problemPath(id, relative(TEMPLATE, file)), text);
  }
}
