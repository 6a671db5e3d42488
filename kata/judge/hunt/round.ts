/** What each strategy of the hunt works with. */
import type { Input } from "@shared/authoring/contract.ts";
import { styleAt } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/declaration/declaration.ts";
import { RandomDraw, type Style } from "@shared/authoring/inputs/random_draw.ts";
import type { Theme } from "../structures/structured_draw.ts";
import { structuredInput } from "../structures/structured_input.ts";
import { weightOf } from "../trials.ts";
import type { Constants } from "./constants.ts";
import type { Fuzzer } from "./fuzzer.ts";

/** However many rows and columns the limits allow, no input has many more values than this. */
const MOST_VALUES = 200_000;

/** Inputs of less weight than this are checked for repeats. */
const TINY = 5;

/** Builds one structure, with a main list of about this length. */
export type Builder = (extent: number) => Input | undefined;

export class Round {
  readonly #made = new Set<string>();

  constructor(
    readonly fuzzer: Fuzzer,
    readonly declaration: Declaration,
    readonly constants: Constants,
    readonly random: Random,
    /** Small inputs from the problem's own cases and families. */
    readonly examples: Input[],
    /** Multiplies how many inputs each strategy makes. */
    readonly share: number,
  ) {}

  /** Picks a structure. */
  structure(theme?: Theme): Builder {
    const seed = String(this.random.fraction());
    return (extent) => {
      const room = Math.min(MOST_VALUES, extent ** 2, 200 + 6 * extent);
      return structuredInput(this.declaration, seed, { extent, room }, theme);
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

  /** The input with a few changes, which may bring in the solution's constants. */
  mutated(args: Input): Input | undefined {
    const { random, constants: { numbers, words } } = this;
    let child: Input | undefined;
    for (let changes = random.pick([1, 1, 2, 4]); changes > 0; changes--) {
      const style: Style = { ...styleAt(random, 0.1 + random.fraction() / 4), words };
      if (numbers.length > 0 && random.chance(0.5)) {
        [style.distribution, style.hint] = ["hinted", random.pick(numbers)];
      }
      child = this.declaration.mutate(child ?? args, new RandomDraw(random, style)) ?? child;
    }
    return child;
  }
}
