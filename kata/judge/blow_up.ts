/** Makes a failure on a limit readable: a small input that fails alike, and how the time grows. */
import type { Input } from "@shared/authoring/contract.ts";
import type { Declaration } from "@shared/authoring/schema/declaration.ts";
import { growthOf, type Point } from "./growth.ts";
import { extentOf, type Pattern, PATTERNS, resized } from "./hunt/patterns.ts";
import { type JudgeContext, retried, type Trial, trials, weightOf } from "./trials.ts";

/** An input of this many bytes can be read. */
const READABLE_BYTES = 400;
/** A ladder ends at a rung that takes this long, and no rung may take over `RUNG_LIMIT_MS`. */
const TOP_MS = 60, RUNG_LIMIT_MS = 300;

export interface BlowUp {
  smaller?: Trial;
  /** In words, where both the solution's times and the reference's fit a curve. */
  growth?: string;
}

/** The input at ever larger shares of its size, up to itself. Rungs are closer where they are few. */
function ladder(declaration: Declaration, args: Input, pattern: Pattern): Input[] {
  const extent = extentOf(declaration, args), step = extent > 1000 ? Math.SQRT2 : 1.15;
  const rungs = new Map([[extent, args]]);
  for (let factor = 1 / step; factor * extent >= 2; factor /= step) {
    const rung = resized(declaration, args, factor, pattern);
    if (rung && !rungs.has(extentOf(declaration, rung))) {
      rungs.set(extentOf(declaration, rung), rung);
    }
  }
  return [...rungs.values()].reverse();
}

/** Times each rung twice, up to the first slow one. */
async function timed(
  context: JudgeContext,
  rungs: Input[],
  sizeOf: (args: Input) => number,
): Promise<Point[]> {
  const points: Point[] = [];
  for (const args of rungs) {
    let ms = Infinity;
    const twice = [0, 1].map(() => ({ name: "rung", args, alone: true }));
    for await (const { outcome } of trials(context, twice, { limitMs: RUNG_LIMIT_MS })) {
      if (outcome.fault) return points;
      ms = Math.min(ms, outcome.ms);
    }
    points.push({ n: sizeOf(args), ms });
    if (ms > TOP_MS) break;
  }
  return points;
}

function referencePoints(
  answer: (args: Input) => string,
  rungs: Input[],
  sizeOf: (args: Input) => number,
): Point[] {
  // Largest first, so that the small ones run on optimised code too.
  return rungs.slice(-10).reverse().map((args) => {
    const runs = [0, 1, 2].map(() => {
      const started = performance.now();
      answer(args);
      return performance.now() - started;
    });
    return { n: sizeOf(args), ms: Math.min(...runs) };
  }).reverse();
}

export async function blowUp(context: JudgeContext, failure: Trial): Promise<BlowUp> {
  const { loaded: { problem, problem: { declaration }, reference }, runner } = context;
  if (!declaration || !runner.canBatch || failure.verdict === "output-limit") return {};
  const bytes = (args: Input): number => problem.format(args).length;
  const sizeOf = (args: Input): number =>
    declaration.lengths.length > 0 ? weightOf(args) : extentOf(declaration, args);

  for (const pattern of [PATTERNS.stretched, PATTERNS.middle]) {
    const rungs = ladder(declaration, failure.args, pattern),
      points = await timed(context, rungs, sizeOf);
    // This pattern lost what made the input slow.
    if (points.length >= rungs.length - 1 && points.every(({ ms }) => ms < TOP_MS / 10)) continue;
    const found: BlowUp = {};
    if (failure.verdict === "time-limit") {
      found.growth = growthOf(points, reference && referencePoints(reference, rungs, sizeOf));
    }
    const small = rungs.slice(points.length).filter((args) => bytes(args) <= READABLE_BYTES);
    const args = small[Math.min(2, small.length - 1)];
    if (!args || bytes(failure.args) <= READABLE_BYTES) return found;
    const [expected] = await context.oracle.answers([args]);
    const trial = expected === undefined
      ? undefined
      : await retried(context, { name: "smaller", args, expected });
    return trial?.verdict === failure.verdict && trial.outcome.fault
      ? { ...found, smaller: trial }
      : found;
  }
  return {};
}
