/**
 * Whether a solution's time clearly grows faster than it should: faster than a kata declares or, on
 * an imported problem, faster than the second solution's. When it is unsure, it claims nothing.
 */
import type { Input } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Curve } from "../report.ts";
import { type JudgeContext, spoilt, trials, weightOf } from "../trials.ts";
import { Climb, type Shapes } from "./climb.ts";
import { CLEAR_RISE, growthName, msPerStep, type Point, powerOf, STEEP_POINTS } from "./curve.ts";

export interface TooSlow {
  curve: Curve;
  /** Whether the solution still answers an input this large at once. */
  isQuickOn(args: Input): boolean;
}

/** Without a declared time, growth matters where it comes to this many steps: n² at 7,000. */
const STEPS_THAT_MATTER = 5e7;
/** And its power of n must be this much above the second solution's. */
const CLEARLY_STEEPER = 0.55;
const FAR_AHEAD = 30;
const POINTS_SHOWN = 8;

/** The growth to hold the solution against, and the time at each point that goes with it. */
interface Standard {
  accepted: string;
  expectedMs(point: Point): number;
}

const inSteps = (point: Point): Point => ({ ...point, ms: point.steps });

async function secondSolutionStandard(own: Climb, curve: Point[]): Promise<Standard | undefined> {
  const { context, context: { loaded, oracle: { runner, name } }, shapes, stepsOf } = own;
  const power = powerOf(curve), limit = loaded.generator.scale.sizes[3];
  if (!runner?.canBatch || limit ** Math.round(power) < STEPS_THAT_MATTER) return undefined;
  const second = new Climb({ ...context, runner }, shapes, stepsOf);
  await second.run(true);
  const worst = second.worstCase();
  if (worst.length < STEEP_POINTS) return undefined;
  // From where its fixed costs stop counting. The longer the stretch, the less a cache distorts it.
  const cheapest = worst.findIndex((point) => msPerStep(point) === second.baseline());
  const measured = powerOf(worst, Math.max(STEEP_POINTS, worst.length - cheapest));
  // A hash table that outgrows the cache bends upwards too, but only a little, and stays far ahead.
  const top = worst.at(-1)!, last = curve.at(-1)!;
  const isFarAhead = last.ms * (top.n / last.n) ** power > FAR_AHEAD * top.ms;
  const hardlyRises = msPerStep(top) < second.baseline() * CLEAR_RISE / 2;
  const its = isFarAhead && hardlyRises
    ? Math.min(measured, powerOf(worst.map(inSteps)))
    : measured;
  if (power - its < CLEARLY_STEEPER || growthName(power) === growthName(its)) return undefined;
  return {
    accepted: `${growthName(its)}, as in ${name}`,
    expectedMs({ n }): number {
      const near = worst.find((point) => point.n >= n) ?? top;
      return near.ms * (n / near.n) ** its;
    },
  };
}

/** The line on which a profiled copy of the solution spends most of its time. */
async function slowestLine(context: JudgeContext, args: Input): Promise<number | null> {
  const blocks = await context.runner.loadProfiling?.();
  if (!blocks) return null;
  const probes = times(3, () => ({ name: "profiled", args, expected: UNKNOWN }));
  const runs = await Array.fromAsync(trials(context, probes, { counted: true }));
  // The least of each line's times, since any line may be the one that the system interrupts.
  const spent = blocks.map((_, i) =>
    Math.min(...runs.map(({ outcome }) => outcome.counts?.[i] ?? 0))
  );
  const most = Math.max(...spent);
  return most > 0 ? blocks[spent.indexOf(most)].lines?.[0] ?? null : null;
}

export async function measureGrowth(
  context: JudgeContext,
  shapes: Shapes = context.loaded.generator.hard,
): Promise<TooSlow | undefined> {
  const { loaded: { problem: { time }, generator }, runner, oracle } = context;
  // A whole program's time includes its start and its reading, which would hide the curve.
  if (!runner.canBatch || !(time || oracle.runner)) return undefined;
  const stepsOf = time?.steps ?? weightOf, climb = new Climb(context, shapes, stepsOf);
  const shape = await climb.run();
  if (climb.largest > generator.scale.sizes[3]) spoilt.add(runner);
  if (shape === undefined) return undefined;

  const curve = climb.curveOf(shape), baseline = climb.baseline();
  const standard: Standard | undefined = time
    ? { accepted: time.accepted, expectedMs: ({ steps }) => baseline * steps }
    : await secondSolutionStandard(climb, curve);
  if (!standard) return undefined;
  const quick = curve.at(-STEEP_POINTS)!, profiled = climb.build(shape, quick.n);
  return {
    curve: {
      own: growthName(powerOf(curve)),
      accepted: standard.accepted,
      shape,
      unit: generator.scale.unit.replace(/^for /, ""),
      line: profiled ? await slowestLine(context, profiled) : null,
      points: curve.slice(-POINTS_SHOWN).map((point) => ({
        n: point.n,
        ms: point.ms,
        expectedMs: standard.expectedMs(point),
      })),
    },
    isQuickOn: (args) => stepsOf(args) <= quick.steps,
  };
}
