/** Inputs from a learner's generator: a program, in any language, that takes a seed and prints one. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { parsed } from "../../catalogue/case_files.ts";
import { generatorPrograms } from "../../catalogue/generators.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import type { JudgeOptions } from "../../judge/judge.ts";
import type { Stage } from "../../judge/plan.ts";
import type { Probe } from "../../judge/trials.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { programSupport, requireLanguageOf } from "../../languages/languages.ts";
import { execute } from "../../runners/executable.ts";
import { type Fault, LoadFailure } from "../../runners/runner.ts";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { create, textOf } from "../../system/files.ts";
import { shown } from "../../system/paths.ts";

const LIMIT_MS = 10_000, MEMORY_MB = 1024;
/** However slow the generator is, a run has this many inputs. */
const FEWEST = 10;
/** The inputs are all made first, and held. */
const MOST_CHARACTERS = 2 ** 26;

/** Which seeds a run takes, and about how long it may last. */
function seedsFor(hunt: JudgeOptions["hunt"]): { first: number; most: number; ms: number } {
  if (typeof hunt !== "object") return { first: 1, most: 200, ms: 4500 };
  return { first: hunt.seed, most: Infinity, ms: 1000 * hunt.seconds };
}

/** Lays out an example to start from, unless there is a generator. Returns its path. */
export async function layOutGenerator(folder: string, language: LanguageInfo): Promise<string> {
  const [file = join(folder, `generate${language.endings[0]}`)] = generatorPrograms(folder);
  create(file, (await programSupport(language)).generator);
  return file;
}

/** The learner's generator. An example that they have not changed is none. */
export async function generatorIn(folder: string): Promise<string | undefined> {
  const written: string[] = [];
  for (const file of generatorPrograms(folder)) {
    const { generator } = await programSupport(requireLanguageOf(file));
    if (textOf(file)!.replaceAll("\r", "").trim() !== generator.trim()) written.push(file);
  }
  if (written.length < 2) return written[0];
  throw new UsageError(`${written.map(shown).join(" and ")} are generators. Keep only one.`);
}

function refusal(file: string, { verdict, message, line }: Fault, seed?: number): UsageError {
  const what = verdict === "compile-error" ? "does not compile" : `failed on seed ${seed}`;
  return new UsageError(`${shown(file)}${line ? `:${line}` : ""} ${what}: ${printable(message)}`);
}

/** Returns the function that runs a generator on one seed. It throws `UsageError` for a bad input. */
async function inputMaker(
  problem: Problem,
  file: string,
  signal?: AbortSignal,
): Promise<(seed: number) => Promise<Probe & { text: string }>> {
  const build = (await programSupport(requireLanguageOf(file))).builder(file, MEMORY_MB);
  const executable = await build(signal).catch((error) => {
    throw error instanceof LoadFailure ? refusal(file, error.fault) : error;
  });
  return async (seed) => {
    using scratch = scratchFolder();
    const { fault, stdout: text } = await execute(executable, {
      ...{ cwd: scratch.path, limitMs: LIMIT_MS, signal },
      args: [`${seed}`],
      input: `${seed}\n`,
    });
    if (fault) throw refusal(file, fault, seed);
    if (text.trim() === "") {
      throw new UsageError(
        `${shown(file)} printed nothing for seed ${seed}. It must print one input.`,
      );
    }
    const source = `What ${shown(file)} printed for seed ${seed}`;
    const args = parsed(problem, text, source), beyond = problem.breach(args);
    if (beyond) throw new UsageError(`${source} is outside the limits: ${beyond}.`);
    return { name: `seed-${seed}`, args, text };
  };
}

/** The input that a name such as `seed-7` stands for, if the problem has a generator. */
export async function inputNamed(
  { problem, folder }: LoadedProblem,
  name: string,
): Promise<Probe | undefined> {
  const seed = name.match(/^seed-(\d{1,15})$/)?.[1], file = seed && await generatorIn(folder);
  return file ? await (await inputMaker(problem, file))(+seed) : undefined;
}

/**
 * The generator's inputs, if there is one. Nothing can shrink them, so the shortest come first. The
 * generator, the solution and the second solution each get a third of the time.
 */
export async function generatorStages(
  { problem, folder }: LoadedProblem,
  hunt: JudgeOptions["hunt"],
  signal?: AbortSignal,
): Promise<Stage[]> {
  const file = await generatorIn(folder);
  if (!file) return [];
  const { first, most, ms } = seedsFor(hunt);
  const make = await inputMaker(problem, file, signal), made = [await make(first)];
  const until = performance.now() + ms / 3;
  for (let characters = 0; made.length < most && characters < MOST_CHARACTERS;) {
    if (made.length >= FEWEST && performance.now() > until) break;
    const seeds = Array.from(
      { length: navigator.hardwareConcurrency },
      (_, i) => first + made.length + i,
    );
    // All must end before one is reported, and the lowest seed is the one to name.
    for (const result of await Promise.allSettled(seeds.slice(0, most - made.length).map(make))) {
      if (result.status === "rejected") throw result.reason;
      made.push(result.value);
      characters += result.value.text.length;
    }
  }
  const inputs = made.sort((a, b) => a.text.length - b.text.length);
  const distinct = [...Map.groupBy(inputs, ({ text }) => text).values()].map(([one]) => one);
  if (distinct.length === 1 && made.length >= FEWEST) {
    throw new UsageError(
      `${shown(file)} printed the same input for every seed. The seed is its first argument.`,
    );
  }
  return [
    { name: "generated", inputs: distinct.slice(0, -1), budgetMs: ms / 3 },
    // It is the likeliest to break the time limit, so it runs even when the budget is spent.
    { name: "longest", inputs: distinct.slice(-1) },
  ];
}
