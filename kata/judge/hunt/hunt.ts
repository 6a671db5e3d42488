/**
 * Looks at a solution that has passed the fixed cases, and makes inputs for it alone: round its
 * constants, towards its branches, and towards more work. No choice depends on the clock.
 */
import type { Input } from "@shared/authoring/contract.ts";
import { styleAt, styled } from "@shared/authoring/derived.ts";
import { huntInputs } from "@shared/authoring/generated.ts";
import { times } from "@shared/authoring/lists.ts";
import { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/schema/declaration.ts";
import { RandomDraw, type Style } from "@shared/authoring/schema/random_draw.ts";
import { statOf, textOf } from "../../system/files.ts";
import { generatedStages, makesInputs, storedCases } from "../plan.ts";
import type { Tally } from "../tally.ts";
import { type JudgeContext, weightOf } from "../trials.ts";
import { type Breed, climb } from "./climb.ts";
import { type Constants, constantsIn } from "./constants.ts";
import { hintedInputs, hintedStyle } from "./hinted.ts";
import { HuntOver, Scout, STEP_CAP } from "./scout.ts";

/** How long to hunt: one round, eight, or as many as the time allows. */
export type Effort = "short" | "long" | { seed: number; seconds: number };

const LONG_ROUNDS = 8;
/** Only a slow solution uses this up. */
const ROUND_BUDGET_MS = 4000;
/** In one round: new seeded inputs, crowded and speckled ones, and generations of children of the corpus. */
const SEEDS = 60,
  CROWDED = 60,
  SPECKLED = 9,
  CHILDREN = 60,
  LEAST_GENERATIONS = 2,
  MOST_GENERATIONS = 12;
/** A round of `stress` also has this many plain seeded inputs, and a command this many hinted. */
const PLAIN = 1000, FOR_A_COMMAND = 60;
/** Inputs up to this weight are bred from. A larger pioneer gets children up to a total weight. */
const SMALL = 150, PIONEER_WEIGHT = 300_000, PIONEERS = 3;
const SPECKLED_ROOM = 2500;
const FAR_STEP_CAP = 100 * STEP_CAP;
/** Larger files are programs that a compiler wrote. */
const SOURCE_BYTES = 200_000;

function breeder({ loaded }: JudgeContext, random: Random, constants: Constants): Breed {
  const { declaration } = loaded.problem;
  return (parents, children) =>
    times(declaration && parents.length > 0 ? children : 0, () => {
      // The later of two picks, since the newest finds lie nearest to what is still unseen.
      const index = Math.max(random.int(0, parents.length - 1), random.int(0, parents.length - 1));
      let child: Input | undefined;
      for (let changes = random.pick([1, 1, 2, 4]); changes > 0; changes--) {
        const draw = new RandomDraw(random, hintedStyle(random, constants));
        child = declaration!.mutate(child ?? parents[index].args, draw) ?? child;
      }
      return child;
    }).filter((child) => child !== undefined);
}

/** Long for how few values they have, so that the same ones meet again and again. */
function crowded(declaration: Declaration, random: Random): Input[] {
  return times(CROWDED, () => {
    const style = { ...styleAt(random, 0.4), room: SMALL, width: random.int(1, 3) };
    return styled(declaration, random, { ...style, mood: "few", arrangement: "as-drawn" }, 1);
  }).filter((args) => args !== undefined);
}

/** Large, and all one value but for a speck or two. */
function speckled(declaration: Declaration, random: Random): Input[] {
  return times(SPECKLED, (i) => {
    const style: Style = {
      room: SPECKLED_ROOM,
      length: (_, high) => high,
      mood: "same",
      arrangement: "as-drawn",
      scalars: random.fraction(),
    };
    let args = styled(declaration, random, style, 1);
    for (let specks = i % 3; args && specks > 0; specks--) {
      args = declaration.mutate(args, new RandomDraw(random, styleAt(random, 0.2))) ?? args;
    }
    return args;
  }).filter((args) => args !== undefined);
}

/** The fixed inputs reach further than small ones do, so they get their chance at each line too. */
async function reachFurther(scout: Scout): Promise<void> {
  const { loaded } = scout.context;
  if (scout.unreached().length === 0) return;
  await scout.recap(FAR_STEP_CAP);
  const [tiny, seeded, full, traps] = generatedStages(loaded.generator, scout.context.runner);
  for (
    const inputs of [storedCases(loaded), full.inputs, seeded.inputs, tiny.inputs, traps.inputs]
  ) {
    if (scout.unreached().length > 0) {
      await scout.look(Iterator.from(inputs).map(({ args }) => args));
    }
  }
  await scout.recap(STEP_CAP);
}

async function round(
  scout: Scout,
  constants: Constants,
  random: Random,
  seeds: Input[],
  isFirst: boolean,
): Promise<void> {
  const { context, context: { loaded, runner } } = scout, { declaration } = loaded.problem;
  if (!scout.canCount) {
    const most = !runner.canBatch ? FOR_A_COMMAND : Infinity;
    return await scout.test(
      Iterator.from(hintedInputs(loaded, random, constants, seeds)).take(most),
    );
  }
  const small = (): Scout["corpus"] => scout.corpus.filter(({ weight }) => weight <= SMALL);
  const breed = breeder(context, random, constants);
  await scout.look([
    ...seeds,
    ...(declaration?.lengths.length ? crowded(declaration, random) : []),
  ]);
  const easy = scout.pioneers.length;
  if (declaration?.lengths.length) await scout.look(speckled(declaration, random));
  await scout.look(
    hintedInputs(loaded, random, constants, [...small().map(({ args }) => args), ...seeds]),
  );
  for (let generation = 1; generation <= MOST_GENERATIONS; generation++) {
    await scout.look(breed(small(), CHILDREN));
    if (generation >= LEAST_GENERATIONS && scout.unreached().length === 0) break;
  }
  if (isFirst) await reachFurther(scout);
  // A block that was hard to reach has hardly been tested, so its finder has children of its own.
  for (const pioneer of scout.pioneers.slice(isFirst ? easy : 0).slice(-PIONEERS)) {
    await scout.look(
      breed([pioneer], Math.min(CHILDREN, Math.floor(PIONEER_WEIGHT / pioneer.weight))),
    );
  }
  if (declaration) await climb(scout, declaration, random, breed);
}

function unreachedNotes(scout: Scout): string[] {
  const lines = scout.unreached().map(([first, last]) => first < last ? `${first}-${last}` : first);
  if (lines.length === 0) return [];
  const noun = lines.length > 1 || typeof lines[0] === "string" ? "lines" : "line";
  return [`No input reached ${noun} ${lines.join(", ")}, so that code is untested, or not needed.`];
}

export async function hunt(
  context: JudgeContext,
  effort: Effort,
  tally: Tally,
  uses?: (strategy: string) => boolean,
): Promise<void> {
  const { loaded, runner } = context, isTimed = typeof effort === "object";
  if (!makesInputs(loaded) || uses?.("hunt") === false) return;
  const sources = (runner.files ?? []).map((file) =>
    statOf(file)?.isFile && statOf(file)!.size <= SOURCE_BYTES ? textOf(file)! : ""
  ).filter((text) => !text.includes("\0"));
  const constants = constantsIn(sources.join("\n"));
  const seed = isTimed ? effort.seed : 1, random = new Random(`hunt-${seed}`);
  const rounds = isTimed ? Infinity : effort === "long" ? LONG_ROUNDS : 1;
  const until = isTimed ? performance.now() + 1000 * effort.seconds : Infinity;
  const scout = new Scout(context, tally, until, rounds * ROUND_BUDGET_MS);
  const fresh = huntInputs(loaded.generator, seed);
  const next = (amount: number): { name: string; args: Input }[] =>
    times(amount, () => fresh.next().value).filter((input) => input !== undefined);

  let hasLookedAround = false;
  try {
    await scout.recap(STEP_CAP);
    for (let done = 0; done < rounds; done++) {
      if (effort !== "short") {
        await scout.test(next(!runner.canBatch ? FOR_A_COMMAND : PLAIN));
      }
      const seeds = [...(done === 0 ? storedCases(loaded) : []), ...next(SEEDS)].map(({ args }) =>
        args
      );
      await round(
        scout,
        constants,
        random,
        seeds.filter((args) => weightOf(args) <= SMALL),
        done === 0,
      );
      hasLookedAround = true;
    }
  } catch (error) {
    if (!(error instanceof HuntOver)) throw error;
  }
  if (hasLookedAround && !tally.failure) tally.notes.push(...unreachedNotes(scout));
}
