/**
 * Looks for a failing input once a solution has passed the fixed cases: among classic structures,
 * round its own constants, towards its branches, and towards more work.
 */
import { huntInputs } from "@shared/authoring/inputs/generated.ts";
import { times } from "@shared/authoring/lists.ts";
import { statOf, textOf } from "../../system/files.ts";
import { generatedStages, storedCases } from "../plan.ts";
import type { Tally } from "../tally.ts";
import { cachedInputs, type JudgeContext, type Probe, weightOf } from "../trials.ts";
import { type Constants, constantsIn } from "./constants.ts";
import { coverage } from "./coverage.ts";
import { Fuzzer, SMALL, STEP_CAP, StrategyOver } from "./fuzzer.ts";
import { nearConstants } from "./near_constants.ts";
import { overflow } from "./overflow.ts";
import { type Round, Sampler } from "./round.ts";
import { SWEEPS } from "./sweep.ts";
import { growing } from "./work.ts";

/** How long to hunt: one round, eight, or as many as the time allows. */
export type Effort = "short" | "long" | { seed: number; seconds: number };

const LONG_ROUNDS = 8;
/** Those that depend on the solution, in the order in which a round runs them, after the sweeps. */
const STRATEGIES = { constants: nearConstants, coverage, growing, overflow };
/** The solution's time for each strategy, besides what earlier ones left over. */
const STRATEGY_MS = 150;
/** Larger files are programs that a compiler wrote. */
const SOURCE_BYTES = 200_000;

function constantsOf(files: string[]): Constants {
  const sources = files.filter((file) => statOf(file)?.isFile && statOf(file)!.size <= SOURCE_BYTES)
    .map((file) => [file, textOf(file)!]).filter(([, text]) => !text.includes("\0"));
  return constantsIn(Object.fromEntries(sources));
}

/** How many inputs to make, as a share of the most. */
function shareFor({ loaded, runner, oracle }: JudgeContext): number {
  if (!runner.canBatch) return 0.02;
  // A kata's author has written cases and families for it. With no answers, only a crash can show.
  if (Object.keys(loaded.generator.families).length > 1) return 0.15;
  return loaded.reference || !oracle.knows ? 0.3 : 1;
}

/** Names the lines that no input reached. The fixed inputs ran uncounted, so they are counted first. */
async function noteUnreached(fuzzer: Fuzzer): Promise<void> {
  const { loaded, runner } = fuzzer.context;
  if (fuzzer.unreached().length === 0) return;
  await fuzzer.loadCounting(100 * STEP_CAP);
  const [tiny, seeded, full, traps] = generatedStages(loaded.generator, runner);
  const generated = [full, seeded, tiny, traps]
    .map(({ name, inputs }) => cachedInputs(fuzzer.context, name, () => inputs));
  for (const inputs of [storedCases(loaded), ...generated]) {
    await fuzzer.count(inputs);
    if (fuzzer.unreached().length === 0) return;
  }
  const lines = fuzzer.unreached().map(([first, last]) =>
    first < last ? `${first}-${last}` : first
  );
  const noun = lines.length > 1 || typeof lines[0] === "string" ? "lines" : "line";
  fuzzer.tally.notes.push(
    `No input reached ${noun} ${lines.join(", ")}, so that code is untested, or not needed.`,
  );
}

export async function hunt(
  context: JudgeContext,
  effort: Effort,
  tally: Tally,
  uses?: (strategy: string) => boolean,
): Promise<void> {
  const { loaded, runner } = context,
    { declaration } = loaded.problem,
    isTimed = typeof effort === "object";
  if (!declaration) return;
  const seed = isTimed ? effort.seed : 1;
  const rounds = isTimed ? Infinity : effort === "long" ? LONG_ROUNDS : 1;
  const fuzzer = new Fuzzer(
    context,
    tally,
    isTimed ? performance.now() + 1000 * effort.seconds : Infinity,
  );
  const known = constantsOf(runner.files), fresh = huntInputs(loaded.generator, seed);
  const seeded = (amount: number): Probe[] =>
    times(amount, () => fresh.next().value).filter((input) => input !== undefined);
  const made = cachedInputs(
    context,
    "examples",
    () => Iterator.from(huntInputs(loaded.generator, 1)).take(60),
  );
  const examples = [...storedCases(loaded), ...made].filter(({ args }) => weightOf(args) <= SMALL);
  const isOver = (): boolean =>
    !!(tally.failure ?? tally.tooSlow) || performance.now() > fuzzer.until;
  const cutShort = new Set<string>();

  async function run(name: string, strategy: () => Promise<unknown>): Promise<void> {
    if (isOver() || uses?.(name) === false) return;
    tally.allow(STRATEGY_MS);
    await strategy().catch((error) => {
      if (!(error instanceof StrategyOver)) throw error;
      if (!isOver()) cutShort.add(name);
    });
  }

  await fuzzer.loadCounting(STEP_CAP);
  for (let done = 0; done < rounds && !isOver(); done++) {
    if (effort !== "short") {
      await run("seeded", () => fuzzer.test(seeded(runner.canBatch ? 1000 : 60)));
    }
    if (fuzzer.canCount && done === 0) await run("examples", () => fuzzer.count(examples));
    // Each has a seed of its own, so its inputs do not depend on how far the others got.
    const cache = !isTimed && done === 0 ? context.cache : undefined;
    const samplerFor = (name: string): Sampler =>
      new Sampler(declaration, `${name}-${seed}-${done}`, shareFor(context), cache);
    for (const [name, sweep] of Object.entries(SWEEPS)) {
      const sampler = samplerFor(name);
      await run(name, () => fuzzer.test(sampler.cached("all", () => sweep(sampler))));
    }
    for (const [name, strategy] of Object.entries(STRATEGIES)) {
      const round: Round = { sampler: samplerFor(name), fuzzer, constants: known, examples };
      await run(name, () => strategy(round));
    }
  }
  if (cutShort.size === 0) await run("unreached", () => noteUnreached(fuzzer));
  cutShort.delete("unreached");
  if (cutShort.size > 0 && !isOver() && !isTimed) {
    tally.notes.push(
      "Time allowed only part of the hunt for a failing input. The verb stress hunts for longer.",
    );
  }
}
