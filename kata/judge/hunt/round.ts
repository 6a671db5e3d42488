/** What each strategy of the hunt works with. */
import type { Input } from "@shared/authoring/contract.ts";
import { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/declaration/declaration.ts";
import { buildInput, dimensionsAt } from "@shared/authoring/inputs/build.ts";
import { type InputShape, LONGEST } from "@shared/authoring/inputs/draw.ts";
import type { InputCache } from "../input_cache.ts";
import { cachedInputs, type Probe, weightOf } from "../trials.ts";
import type { Constants } from "./constants.ts";
import { type Fuzzer, type Inputs, probesOf } from "./fuzzer.ts";

/** Inputs of less weight than this are checked for repeats. */
const TINY = 5;

/** Builds one structure, with a main list of about this length. */
export type Builder<Built = Probe> = (extent: number) => Built | undefined;

/** Draws on the generator, without a look at the solution. */
export class Sampler {
  readonly #made = new Set<string>();
  readonly random: Random;

  constructor(
    readonly declaration: Declaration,
    readonly seed: string,
    /** Multiplies how many inputs each strategy makes. */
    readonly share: number,
    readonly cache?: InputCache,
  ) {
    this.random = new Random(seed);
  }

  /** For inputs that follow from the seed alone, whatever the solution is. */
  cached(name: string, make: () => Inputs): Iterable<Probe> {
    return cachedInputs(this, `${this.seed}-${name}`, () => probesOf(make()));
  }

  /** The same for a structure. */
  cachedStructure(name: string, shape?: InputShape): Builder {
    const at = this.structure(shape);
    return (extent) => [...this.cached(`${name}-${extent}`, () => [at(extent)])][0];
  }

  /** Picks a structure of this shape. */
  structure(shape: InputShape = {}): Builder<Input> {
    const seed = String(this.random.fraction());
    return (extent) => {
      const room = Math.min(LONGEST, dimensionsAt(extent).room);
      return buildInput(this.declaration, shape, { extent, room }, seed);
    };
  }

  /**
   * Calls `make` up to `most` times, and stops once the inputs weigh `weight` in all. A repeated input
   * uses up ten tries, so that a problem with few inputs is soon done.
   */
  *some(most: number, weight: number, make: (i: number) => Input | undefined): Iterable<Input> {
    let tries = this.share * most, left = this.share * weight;
    for (let i = 0; tries-- > 0 && left > 0; i++) {
      const args = make(i), own = args ? weightOf(args) : weight / most;
      left -= own;
      if (args && own < TINY && this.#made.size === this.#made.add(JSON.stringify(args)).size) {
        tries -= 9;
      } else if (args) yield args;
    }
  }
}

export interface Round {
  sampler: Sampler;
  fuzzer: Fuzzer;
  constants: Constants;
  /** Small inputs from the problem's own cases and families. */
  examples: Probe[];
}
