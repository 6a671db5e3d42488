/** Measurements run in a copy of the project, so that they never touch a learner's work. */
import { cpSync } from "node:fs";
import { join } from "@std/path";
import { problemIds, statementOf } from "../../kata/catalogue/problems.ts";
import { create, statOf } from "../../kata/system/files.ts";
import { ROOT } from "../../kata/system/paths.ts";

export function copyProject(folder: string): void {
  for (const part of ["deno.json", ".offline", "docs", "kata", "shared", "problems"]) {
    if (statOf(join(ROOT, part))) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
}

/** Makes the copy's catalogue so many times as long. Listing reads only the statements. */
export function multiplyStatements(folder: string, factor: number): void {
  for (const id of problemIds()) {
    for (let copy = 2; copy <= factor; copy++) {
      create(join(folder, "problems", `${id}-${copy}`, "README.md"), statementOf(id));
    }
  }
}
