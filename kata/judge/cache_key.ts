/** All that a problem's generated inputs and their answers depend on. */
import { dirname, join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { type LoadedProblem, referenceFile } from "../catalogue/problems.ts";
import type { Runner } from "../runners/runner.ts";
import { digest } from "../system/cache.ts";
import { filesUnder, textOf } from "../system/files.ts";
import { ROOT } from "../system/paths.ts";

// A module is loaded only once, so its source is read only once too, whatever is edited later.
const problemDigests = new WeakMap<Problem, Promise<string>>();
let toolDigest: Promise<string> | undefined;

/** These files, and all that they may import by a relative path. It needs no parser. */
function withImports(files: string[]): string[] {
  const found = new Set(files);
  for (const file of found) {
    for (const [, path] of textOf(file)?.matchAll(/["'](\.\.?\/[^"'\n]+)["']/g) ?? []) {
      found.add(join(dirname(file), path));
    }
  }
  return [...found];
}

function digestOf(files: string[]): Promise<string> {
  return digest(files.map(textOf).join("\0"));
}

function toolFiles(...folders: string[]): string[] {
  return folders.flatMap((name) => filesUnder(join(ROOT, name)))
    .filter((file) => !/(_test|\.e2e)\.ts$/.test(file));
}

function problemFiles({ problem, folder, reference }: LoadedProblem): string[] {
  const own = ["problem.ts", "generate.ts"].map((name) => join(folder, name));
  return withImports(reference ? [...own, referenceFile(problem.id)] : own);
}

export function cacheKeyOf(loaded: LoadedProblem, second?: Runner): Promise<unknown[]> {
  return Promise.all([
    Deno.version.v8,
    toolDigest ??= digestOf(toolFiles("shared", "kata/judge")),
    problemDigests.getOrInsertComputed(loaded.problem, () => digestOf(problemFiles(loaded))),
    second && digestOf([...second.files, ...toolFiles("kata/languages")]),
  ]);
}
