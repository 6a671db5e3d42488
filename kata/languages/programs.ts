/** Whole programs, which read standard input: telling one from a function, and running it. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { MEMORY_LIMIT_MB } from "../runners/outcome.ts";
import { LEAST_LIMIT_MS, ProgramRunner } from "../runners/program_runner.ts";
import { moduleLimitOf, type Runner } from "../runners/runner.ts";
import { cached } from "../system/cache.ts";
import type { Language, RunnerOf } from "./language.ts";

/** The path of a file in the cache that has this text. */
export async function keptCopy(text: string, name: string): Promise<string> {
  const write = (folder: string): Promise<void> => Deno.writeTextFile(join(folder, name), text);
  return join(await cached([name, text], write), name);
}

/** Undefined if the file is no whole program. */
export async function programRunner(
  language: Language,
  problem: Problem,
  file: string,
  limitMs?: number,
): Promise<Runner | undefined> {
  const support = await language.programs(), source = decode(Deno.readFileSync(file));
  if (!support.isProgram(source, problem.signature.params[0] === "text")) return undefined;
  const limit = limitMs ?? language.timeFactor * Math.max(moduleLimitOf(problem), LEAST_LIMIT_MS);
  const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
  const runnerOf: RunnerOf = (build) => new ProgramRunner(problem, build, [file], limit);
  return support.checked?.(file, memoryMb, runnerOf) ??
    runnerOf(support.builder(file, memoryMb));
}
