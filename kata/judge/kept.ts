/** Keeps the inputs that are the same in every run, with their answers, in the cache. */
import { dirname, join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { type LoadedProblem, referenceFile } from "../catalogue/problems.ts";
import type { Runner } from "../runners/runner.ts";
import { digest, loadText, storeText } from "../system/cache.ts";
import { filesUnder, textOf } from "../system/files.ts";
import { ROOT } from "../system/paths.ts";
import { answered, batchesOf, type JudgeContext, type Probe } from "./trials.ts";

/** A module is loaded only once, so its sources are read only once too, whatever is edited later. */
const problemKeys = new WeakMap<Problem, Promise<string>>();

/** These files, and those that they import by a relative path. */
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

/** All that a problem's inputs and answers depend on. Undefined if that is not known. */
export async function cacheKeyOf(
  { problem, folder, reference }: LoadedProblem,
  second?: Runner,
): Promise<unknown[] | undefined> {
  if (second && !second.files) return undefined;
  if (!problemKeys.has(problem)) {
    const own = ["problem.ts", "generate.ts"].map((name) => join(folder, name));
    const tool = ["shared", "kata/judge"].flatMap((name) => filesUnder(join(ROOT, name)))
      .filter((file) => !/(_test|\.e2e)\.ts$/.test(file));
    const files = withImports(reference ? [...own, referenceFile(problem.id)] : own);
    problemKeys.set(problem, digestOf([...files, ...tool]));
  }
  return [Deno.version.v8, await problemKeys.get(problem), second && await digestOf(second.files!)];
}

function* parsed(text: string): Iterable<Probe> {
  for (const line of text.split("\n")) if (line) yield JSON.parse(line);
}

/**
 * The inputs with their answers, from the cache once a run has got through them all. An answer that
 * a second solution did not give is asked for again, since it may only have been short of time.
 */
export async function* kept(
  { oracle, runner }: JudgeContext,
  name: string,
  inputs: Iterable<Probe>,
): AsyncIterable<Probe> {
  if (!oracle.cacheKey) return yield* inputs;
  const key = [oracle.cacheKey, name, runner.canBatch], text = await loadText(key);
  const lines: string[] = [];
  for await (const batch of batchesOf(text === undefined ? inputs : parsed(text))) {
    const usable = await answered(oracle, batch);
    for (const { name, args, expected } of text === undefined ? batch : []) {
      lines.push(JSON.stringify({ name, args, ...expected !== UNKNOWN && { expected } }));
    }
    yield* usable;
  }
  if (lines.length > 0) await storeText(key, lines.join("\n"));
}
