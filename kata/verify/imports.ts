/** Imports point one way: kata, then problems, then shared. */
import { join } from "@std/path";
import { filesUnder } from "../system/files.ts";
import { type Import, importsOf, isSharedImport } from "../languages/typescript/imports.ts";
import { isInside, problemPath, ROOT } from "../system/paths.ts";
import type { Defect } from "./defect.ts";
import { inProblem } from "./folder.ts";

const SHARED = join(ROOT, "shared");
const SOLVER = /^((solution|fast)\.ts$|spoilers\/|submissions\/)/;

/** The rule that an import breaks, if any. */
function brokenRule(
  id: string,
  file: string,
  found: Import,
  reachedByTests: boolean,
): string | undefined {
  const { path, typeOnly, specifier } = found;
  if (SOLVER.test(file)) {
    const mistakeType = typeOnly && file.startsWith("spoilers/mistakes") &&
      specifier.startsWith("@shared/");
    return isSharedImport(found) || mistakeType ? undefined : "A solution imports only @shared/";
  }
  if (path === undefined || isInside(SHARED, path)) return undefined;
  if (!isInside(problemPath(id), path)) return "A problem imports only its own files and @shared/";
  const target = inProblem(id, path);
  if (target.startsWith("submissions/")) return "Only the sandbox may load a submission";
  if (reachedByTests && SOLVER.test(target)) {
    return "A learner's tests import this file, so it must reach no solver";
  }
}

function importsUnder(folder: string): [string, Import[]][] {
  return filesUnder(folder).filter((path) => path.endsWith(".ts")).map((
    path,
  ) => [path, importsOf(path)]);
}

let sharedImports: [string, Import[]][] | undefined;

export function* wrongImports(id: string): Iterable<Defect> {
  const imports = new Map([
    ...importsUnder(problemPath(id)),
    ...sharedImports ??= importsUnder(SHARED),
  ]);
  const contract = new Set([problemPath(id, "problem.ts"), problemPath(id, "cases", "index.ts")]);
  for (const path of contract) {
    for (const found of imports.get(path) ?? []) if (found.path) contract.add(found.path);
  }

  for (const [path, all] of imports) {
    for (const found of all) {
      const inShared = isInside(SHARED, path),
        leaves = found.path !== undefined && !isInside(SHARED, found.path);
      const rule = inShared
        ? leaves && "shared/ imports nothing else of the project"
        : brokenRule(id, inProblem(id, path), found, contract.has(path));
      if (rule) {
        yield {
          file: inProblem(id, path),
          what: `imports "${found.specifier}"`,
          remedy: `${rule}: remove the import`,
        };
      }
    }
  }
}
