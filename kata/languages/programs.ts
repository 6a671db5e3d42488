/** Whole programs, which read standard input: telling one from a function, and running it. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { decode } from "@shared/authoring/text/text.ts";
import type { Executable } from "../runners/executable.ts";
import { MEMORY_LIMIT_MB } from "../runners/outcome.ts";
import { LEAST_LIMIT_MS, ProgramRunner } from "../runners/program_runner.ts";
import { moduleLimitOf, type Runner } from "../runners/runner.ts";
import { cached } from "../system/cache.ts";
import { later } from "../system/lazy.ts";
import type { Language, LanguageInfo } from "./language.ts";

/** Compiles a file, or finds its build in the cache. Throws `LoadFailure`. */
export type Builder = (signal?: AbortSignal) => Promise<Executable>;

/** The export `programs` of `<id>/programs.ts`. */
export interface ProgramSupport {
  /** Whether a file is a whole program. For a contest problem, that is what one expects. */
  isProgram(source: string, isContest: boolean): boolean;
  /** Throws `UsageError` if a tool is missing. */
  builder(file: string, memoryMb: number): Builder | Promise<Builder>;
  /** For a language that needs more than one build. `runnerOf` gives a runner for each. */
  runner?(file: string, memoryMb: number, runnerOf: (build: Builder) => Runner): Runner;
  /** A generator to start from. It prints a count, and then that many numbers. */
  generator: string;
}

/** The path of a file in the cache that has this text. */
export async function keptCopy(text: string, name: string): Promise<string> {
  const write = (folder: string): Promise<void> => Deno.writeTextFile(join(folder, name), text);
  return join(await cached([name, text], write), name);
}

export async function programSupport({ id }: LanguageInfo): Promise<ProgramSupport> {
  return (await later<{ programs: ProgramSupport }>(`./${id}/programs.ts`, import.meta)).programs;
}

/** Undefined if the file is no whole program. */
export async function programRunner(
  language: Language,
  problem: Problem,
  file: string,
  limitMs?: number,
): Promise<Runner | undefined> {
  const support = await programSupport(language), source = decode(Deno.readFileSync(file));
  if (!support.isProgram(source, problem.signature.params[0] === "text")) return undefined;
  const limit = limitMs ?? language.timeFactor * Math.max(moduleLimitOf(problem), LEAST_LIMIT_MS);
  const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
  const runnerOf = (build: Builder): Runner => new ProgramRunner(problem, build, [file], limit);
  return support.runner?.(file, memoryMb, runnerOf) ??
    runnerOf(await support.builder(file, memoryMb));
}
