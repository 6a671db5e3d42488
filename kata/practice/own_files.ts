/** The files that the learner wrote: those of an attempt, and those of their library. */
import { join } from "@std/path";
import { entriesOf } from "../system/files.ts";
import { practicePath } from "../system/paths.ts";
import { attemptEntries } from "./attempt.ts";

/** What editors, interpreters and compilers write beside the learner's own files. */
const NOT_THEIRS = /^\.|^(node_modules|__pycache__|target|venv)$|~$/;

function filesOf(folder: string, entries: Deno.DirEntry[] = entriesOf(folder)): string[] {
  return entries.filter(({ name }) => !NOT_THEIRS.test(name)).flatMap(({ name, isDirectory }) =>
    isDirectory ? filesOf(join(folder, name)) : [join(folder, name)]
  );
}

export const attemptFiles = (id: string): string[] => filesOf(practicePath(id), attemptEntries(id));
export const libraryFiles = (): string[] => filesOf(practicePath("lib"));
