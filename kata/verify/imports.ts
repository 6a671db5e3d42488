/** A problem imports only its own files and shared/, and a learner's tests reach no solver. */
import { join } from "@std/path";
import { type Import, importsOf, isSharedImport } from "../languages/typescript/imports.ts";
import { filesUnder } from "../system/files.ts";
import { isInside, problemPath, ROOT } from "../system/paths.ts";
import { type Defect, flaw } from "./defect.ts";
import { inProblem } from "./folder.ts";

const SOLVER = /^((solution|fast)\.ts$|spoilers\/|submissions\/)/;

/** The rule that an import breaks, if any. */
function brokenRule(
  id: string,
  file: string,
  found: Import,
  isTested: boolean,
): string | undefined {
  const { path, typeOnly, specifier } = found;
  if (SOLVER.test(file)) {
    const mistakeType = typeOnly && file === "spoilers/mistakes.ts" &&
      specifier.startsWith("@shared/");
    return isSharedImport(found) || mistakeType ? undefined : "A solution imports only @shared/";
  }
  if (path === undefined || isInside(join(ROOT, "shared"), path)) return undefined;
  if (!isInside(problemPath(id), path)) return "A problem imports only its own files and @shared/";
  const target = inProblem(id, path);
  if (target.startsWith("submissions/")) return "Only the sandbox may load a submission";
  if (isTested && SOLVER.test(target)) {
    return "A learner's tests import this file, so it must reach no solver";
  }
}

export function* wrongImports(id: string): Iterable<Defect> {
  const paths = filesUnder(problemPath(id)).filter((path) => path.endsWith(".ts"));
  const imports = new Map(paths.map((path) => [path, importsOf(path)]));
  const tested = new Set([problemPath(id, "problem.ts"), problemPath(id, "cases", "index.ts")]);
  for (const path of tested) {
    for (const found of imports.get(path) ?? []) if (found.path) tested.add(found.path);
  }
  for (const [path, all] of imports) {
    for (const found of all) {
      const file = inProblem(id, path), rule = brokenRule(id, file, found, tested.has(path));
      if (rule) yield flaw(file, `imports "${found.specifier}"`, `${rule}: remove the import`);
    }
  }
}
