/** Times a solution on some shapes of input at rising sizes, and follows the worst of them. */
import type { Generator, Input } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { made } from "@shared/authoring/inputs/generated.ts";
import { Random } from "@shared/authoring/random.ts";
import { cachedInputs, type JudgeContext, type Probe, trials, weightOf } from "../trials.ts";
import { CLEAR_RISE, isSteep, msPerStep, type Point, rises, STEEP_POINTS } from "./curve.ts";

export type Shapes = Generator["hard"];

/** How many inputs a shape gets at a size: at first, and at most when its curve is timed again. */
const SAMPLES = 3, MOST_SAMPLES = 6;
/** At each size, this many of the worst shapes get all their samples. */
const SUSPECTS = 3;
const WARM_UPS = 3;
/** A size is cheap to try while it stays under both of these. */
const CHEAP_MS = 1, CHEAP_WEIGHT = 2000;
/**
 * On a large input, a step this short may be little but waiting for memory or for the garbage
 * collector, which can make it forty times as long. Such a curve must rise that much.
 */
const MEMORY_BOUND = { weight: 10_000, stepMs: 1e-3, rise: 40 };
/** Below this size, even exponential time can look flat. */
const LEAST_SIZE = 64;
/** From one size to the next, the time should rise by no more than about this. */
const MOST_JUMP = 20;

interface Sample extends Point {
  shape: string;
  weight: number;
}

/** The second quickest of three or more. Noise only adds time, and one input may be a lucky one. */
function typicalOf(samples: Sample[]): Sample {
  return samples.sort((a, b) => msPerStep(a) - msPerStep(b))[samples.length < 3 ? 0 : 1];
}

export class Climb {
  /** By size. */
  readonly #samples = new Map<number, Sample[]>();
  /** Once a call takes this long, a steep curve is no accident of small sizes. */
  readonly #enoughMs: number;
  /** How many inputs each shape has had at each size. */
  readonly #built = new Map<string, number>();
  /** The largest size that the solution has been given. */
  largest = 0;

  constructor(
    readonly context: JudgeContext,
    readonly shapes: Shapes,
    readonly stepsOf: (args: Input) => number,
  ) {
    this.#enoughMs = Math.min(100, context.runner.limitMs / 250);
  }

  /** The typical sample of each size, smallest first. */
  curveOf(shape: string): Sample[] {
    return this.#sizes().flatMap((n) =>
      this.#worstFirst(n).filter((sample) => sample.shape === shape)
    );
  }

  /** The worst shape's sample at each size. Worst-case time is what a complexity describes. */
  worstCase(): Sample[] {
    return this.#sizes().map((n) => this.#worstFirst(n)[0]);
  }

  /** The least time of a step, in the worst case at any size. */
  baseline(): number {
    return Math.min(...this.worstCase().map(msPerStep));
  }

  /** A new input of this shape, or nothing if there is none of that size. */
  build(shape: string, n: number): Input | undefined {
    const group = `growth-${shape}-${n}`, count = this.#built.get(group) ?? 0;
    this.#built.set(group, count + 1);
    const name = `${group}-${count}`;
    const make = (): Iterable<Probe> => made(name, () => this.shapes[shape](new Random(name), n));
    return [...cachedInputs(this.context, name, make)][0]?.args;
  }

  /**
   * Returns the shape on which the time clearly outgrows the steps, if there is one. With `toTheTop`
   * it goes on even where it is plain that there is none.
   */
  async run(toTheTop: boolean = false): Promise<string | undefined> {
    const { sizes: [, , , limit], cap } = this.context.loaded.generator.scale;
    let shapes = Object.keys(this.shapes), last: Sample | undefined;
    let n = Math.ceil(Math.max(Math.min(2, limit), limit / 1024)), factor = 2, timeOuts = 0;
    while (n > (last?.n ?? 0) && timeOuts < 3) {
      if (!await this.#timeSize(shapes, n)) {
        // Step back, halfway to the last size that ended in time.
        factor = Math.min(2, Math.sqrt(n / (last?.n ?? 1)));
        [n, timeOuts] = [Math.floor(Math.sqrt(n * (last?.n ?? 1))), timeOuts + 1];
        continue;
      }
      const suspects = this.#worstFirst(n).slice(0, 2), [worst] = suspects;
      const isRising = worst && last && rises(last, worst);
      // While a call is too quick to judge, the sizes go past the limit, as far as the generator can build.
      const isQuick = worst?.ms < this.#enoughMs * (isRising ? 1 : 1 / 4);
      const top = n < limit ? limit : isQuick ? cap : n;
      if (worst) {
        const isTop = n >= top || worst.ms > 8 * this.#enoughMs;
        const jump = last ? worst.ms / last.ms : 1;
        if (jump > MOST_JUMP) factor **= Math.log(4) / Math.log(jump);
        else if (jump < 2) factor = Math.min(2, factor ** 2);
        for (const { shape, ms } of suspects) {
          if ((isTop || ms >= this.#enoughMs) && await this.#isClear(shape)) return shape;
        }
        if (isTop) return undefined;

        const rise = this.#rise(worst);
        const isCostly = worst.ms > CHEAP_MS || worst.weight > CHEAP_WEIGHT;
        const isLate = isCostly && n >= Math.max(LEAST_SIZE, limit / 16);
        // What the rise would come to at the top, if all of it were an extra factor of n.
        const mayBecomeClear = isRising || 1 + (rise - 1) * cap / n >= CLEAR_RISE;
        if (isLate && !toTheTop && !mayBecomeClear) return undefined;
        if (isLate || (isCostly && rise > 4)) shapes = suspects.map(({ shape }) => shape);
        last = worst;
      }
      if (n >= top) return undefined;
      n = n * factor ** 1.5 > top ? top : Math.max(n + 1, Math.round(n * factor));
    }
  }

  #sizes(): number[] {
    return [...this.#samples.keys()].sort((a, b) => a - b);
  }

  /** Each shape's typical sample at this size. */
  #worstFirst(n: number): Sample[] {
    const byShape = Map.groupBy(this.#samples.get(n) ?? [], ({ shape }) => shape);
    return [...byShape.values()].map(typicalOf).sort((a, b) => msPerStep(b) - msPerStep(a));
  }

  #rise(point: Point): number {
    return msPerStep(point) / this.baseline();
  }

  /** What looks clear is timed again before it counts. */
  async #isClear(shape: string): Promise<boolean> {
    const hasRisen = (): boolean => {
      const last = this.curveOf(shape).at(-1)!, { weight, stepMs, rise } = MEMORY_BOUND;
      return this.#rise(last) >=
        (last.weight > weight && msPerStep(last) < stepMs ? rise : CLEAR_RISE);
    };
    if (!hasRisen() && isSteep(this.curveOf(shape))) {
      // The small sizes were timed first, perhaps before the runtime had optimised the code.
      const sizes = this.#sizes(),
        cheapest = this.worstCase().map(msPerStep).indexOf(this.baseline());
      const all = Object.keys(this.shapes).flatMap((name) => Array(SAMPLES).fill(name));
      await this.#time(all, sizes[Math.max(0, cheapest - 1)]);
    }
    if (!hasRisen()) return false;
    // Exponential time can do all its rising between two sizes, which would look like one jump.
    for (let left = STEEP_POINTS; left > 0; left--) {
      const curve = this.curveOf(shape);
      const gap = curve.findLastIndex(({ n, ms }, i) =>
        ms > MOST_JUMP * curve[i - 1]?.ms && n > curve[i - 1].n + 1
      );
      if (gap > 0) await this.#time([shape], (curve[gap - 1].n + curve[gap].n) >> 1);
    }
    for (const { n, ms } of this.curveOf(shape).slice(-STEEP_POINTS)) {
      // A pause of a few milliseconds can be all of a short call's time, so those get most samples.
      const count = Math.min(MOST_SAMPLES, Math.ceil(2 * this.#enoughMs / ms));
      await this.#time(Array(count).fill(shape), n);
    }
    return hasRisen() && isSteep(this.curveOf(shape));
  }

  /** False if the size is too slow to time. */
  async #timeSize(shapes: string[], n: number): Promise<boolean> {
    if (!await this.#time(shapes, n)) return false;
    const ranked = this.#worstFirst(n), before = this.worstCase().findLast((point) => point.n < n);
    const again = ranked.slice(0, SUSPECTS).flatMap(({ shape, ms, weight }) => {
      if (ms < CHEAP_MS && weight < CHEAP_WEIGHT) return Array(SAMPLES - 1).fill(shape);
      // The system may have interrupted this one.
      return ms > 6 * (before?.ms ?? 0) && ms < 2 * this.#enoughMs ? [shape] : [];
    });
    return await this.#time(again, n);
  }

  /** Each input is built afresh: a processor learns the branches of one that is repeated. */
  async #time(shapes: string[], n: number): Promise<boolean> {
    this.largest = Math.max(this.largest, n);
    const probes = shapes.flatMap((name): Probe[] => {
      const args = this.build(name, n);
      return args ? [{ name, args, expected: UNKNOWN }] : [];
    });
    // Where the time should not grow at all, cold caches alone would make it rise.
    const warmUps = probes.every(({ args }) => this.stepsOf(args) === 1) ? WARM_UPS : 0;
    const limitMs = Math.ceil(20 * (1 + warmUps) * this.#enoughMs);
    const options = { limitMs, warmUps, timed: true } as const;
    for await (const { name, args, outcome } of trials(this.context, probes, options)) {
      if (outcome.fault?.verdict.endsWith("-limit")) return false;
      if (outcome.fault) continue;
      const ms = Math.max(outcome.ms, 1e-5), steps = Math.max(1, this.stepsOf(args));
      const sample = { shape: name, n, ms, steps, weight: weightOf(args) };
      this.#samples.set(n, [...this.#samples.get(n) ?? [], sample]);
    }
    return true;
  }
}
