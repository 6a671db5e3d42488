/** A file that the user names for a verb to write. */
import { dirname } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { statOf } from "../../system/files.ts";
import { shown, userPath } from "../../system/paths.ts";

/**
 * Returns its path. A slip such as `--out my_test.ts` must not cost anyone their work, so a file
 * that exists must be an earlier one of the same `kind`, such as "an SVG picture".
 */
export function outputFile(
  typed: string,
  kind: string,
  isOfKind: (text: string) => boolean,
): string {
  const path = userPath(typed), info = statOf(path);
  if (!statOf(dirname(path))?.isDirectory) {
    throw new UsageError(`There is no folder ${shown(dirname(path))}.`);
  }
  if (info?.isDirectory) throw new UsageError(`${shown(path)} is a folder. Name a file.`);
  if (info?.isFile && info.size > 0 && !isOfKind(Deno.readTextFileSync(path))) {
    throw new UsageError(`${shown(path)} exists and is not ${kind}, so it is left alone.`);
  }
  return path;
}
