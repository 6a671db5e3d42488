import { toFileUrl } from "@std/path";
import { UsageError } from "../system/errors.ts";
import { KATA, practicePath, shown } from "../system/paths.ts";

/** Imports a problem's own file. Attempts and submissions never come through here. */
export async function loadExport<T>(file: string, name: string): Promise<T> {
  const advice = file.startsWith(practicePath()) ? "" : `\nSee what is wrong with: ${KATA} verify`;
  const module = await import(toFileUrl(file).href).catch((error) => {
    throw new UsageError(`${shown(file)} does not load: ${error.message}${advice}`);
  });
  if (module[name] !== undefined) return module[name];
  throw new UsageError(`${shown(file)} does not export ${name}.${advice}`);
}
