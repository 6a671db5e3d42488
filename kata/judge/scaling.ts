/** Runs a slow input at smaller sizes, to tell how the time grows and to find a readable failure. */
import type { Input } from "@shared/authoring/contract.ts";
import type { Declaration } from "@shared/authoring/declaration/declaration.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { curvesOf, growthOf, type Point } from "./growth.ts";
import { extentOf, resized, type Resizing, RESIZINGS } from "./resizing.ts";
import { type JudgeContext, retried, type Trial, trials, weightOf } from "./trials.ts";

/** An input of this many bytes can be read. */
const READABLE_BYTES = 400;
/** Timing ends at a size that takes this long, and no size may take over `STEP_LIMIT_MS`. */
const TOP_MS = 60, STEP_LIMIT_MS = 300;

/** The input at ever larger shares of its size, up to itself. A short input gets smaller steps. */
function versionsOf(declaration: Declaration, args: Input, resizing: Resizing): Input[] {
  const extent = extentOf(declaration, args), step = extent > 1000 ? Math.SQRT2 : 1.15;
  const versions = new Map([[extent, args]]);
  for (let factor = 1 / step; factor * extent >= 2; factor /= step) {
    const version = resized(declaration, args, factor, resizing);
    if (version && !versions.has(extentOf(declaration, version))) {
      versions.set(extentOf(declaration, version), version);
    }
  }
  return [...versions.values()].reverse();
}

function pointAt(declaration: Declaration, args: Input, ms: number): Point {
  return { n: declaration.lengths.length > 0 ? weightOf(args) : extentOf(declaration, args), ms };
}

/** Times each version twice, up to the first slow one. */
async function ownPoints(context: JudgeContext, versions: Input[]): Promise<Point[]> {
  const points: Point[] = [], options = { limitMs: STEP_LIMIT_MS, timed: true } as const;
  for (const args of versions) {
    let ms = Infinity;
    const twice = [0, 1].map(() => ({ name: "timed", args, expected: UNKNOWN, alone: true }));
    for await (const { outcome } of trials(context, twice, options)) {
      if (outcome.fault) return points;
      ms = Math.min(ms, outcome.ms);
    }
    points.push(pointAt(context.loaded.problem.declaration!, args, ms));
    if (ms > TOP_MS) break;
  }
  return points;
}

/** None if the oracle is slow too. */
async function oraclePoints({ loaded, oracle }: JudgeContext, versions: Input[]): Promise<Point[]> {
  const points: Point[] = [];
  // Largest first, so that the small ones run on optimised code too.
  for (const args of versions.slice(-6).reverse()) {
    let ms = Infinity;
    for (let run = 0; run < 3; run++) {
      ms = Math.min(ms, await oracle.time(args) ?? Infinity);
      if (ms > STEP_LIMIT_MS) return [];
    }
    points.unshift(pointAt(loaded.problem.declaration!, args, ms));
  }
  return points;
}

/** The smaller versions and their times, by the first resizing that keeps the input slow. */
async function measured(
  context: JudgeContext,
  args: Input,
): Promise<{ versions: Input[]; points: Point[] } | undefined> {
  const { loaded: { problem: { declaration } }, runner } = context;
  if (!declaration || !runner.canBatch) return undefined;
  for (const resizing of [RESIZINGS.stretched, RESIZINGS.middle, RESIZINGS.tiled]) {
    const versions = versionsOf(declaration, args, resizing);
    const points = await ownPoints(context, versions.slice(0, -1));
    const staysSlow = points.length < versions.length - 1 ||
      points.some(({ ms }) => ms > TOP_MS / 10);
    if (staysSlow) return { versions, points };
  }
}

/** For a solution that passed: a note if its time grows faster than the oracle's. */
export async function growthNotes(context: JudgeContext, slowest: Trial): Promise<string[]> {
  const { oracle } = context, { args, outcome, expected } = slowest;
  // Within a factor of five, the difference may be in the constant alone.
  if (expected === UNKNOWN || 5 * (await oracle.time(args) ?? Infinity) > outcome.ms) return [];
  const { versions = [], points = [] } = await measured(context, args) ?? {};
  const { own, lower } = curvesOf(points, await oraclePoints(context, versions)) ?? {};
  return lower
    ? [`It passes, but its growth is ${own}, where that of ${oracle.name} is ${lower} or less.`]
    : [];
}

/** For a failure on a limit: the growth in words, and a readable input that fails alike. */
export async function scaledDown(
  context: JudgeContext,
  failure: Trial,
): Promise<{ smaller?: Trial; growth?: string }> {
  const found = failure.verdict !== "output-limit" && await measured(context, failure.args);
  if (!found) return {};
  const { versions, points } = found;
  const growth = failure.verdict === "time-limit"
    ? growthOf(points, await oraclePoints(context, versions))
    : undefined;
  const isReadable = (args: Input): boolean =>
    context.loaded.problem.format(args).length <= READABLE_BYTES;
  const args = versions.slice(points.length).filter(isReadable).slice(0, 3).at(-1);
  if (!args || isReadable(failure.args)) return { growth };
  const [expected] = await context.oracle.answers([args]);
  if (expected === undefined) return { growth };
  const trial = await retried(context, { name: "smaller", args, expected });
  return trial.verdict === failure.verdict && trial.outcome.fault
    ? { growth, smaller: trial }
    : { growth };
}
