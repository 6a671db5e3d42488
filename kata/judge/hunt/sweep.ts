/** The hunt's inputs that are the same for every solution, so that they and their answers can be kept. */
import type { Input } from "@shared/authoring/contract.ts";
import type { InputShape } from "@shared/authoring/inputs/draw.ts";
import { rising } from "@shared/authoring/inputs/sequences.ts";
import { commonCollisions } from "./collisions.ts";
import type { Sampler } from "./round.ts";

const SMALL_EXTENTS = [3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 14, 17, 24];

/** Thousands of small structured inputs. */
function small(sampler: Sampler): Iterable<Input> {
  const { random, declaration } = sampler;
  const unrelated: InputShape = {
    pattern: rising,
    palette: (_, low, high) => () => random.int(low, high),
  };
  return sampler.some(2400, 45_000, (i) => {
    if (i % (declaration.lengths.length > 0 ? 8 : 2) === 1) {
      return sampler.structure(unrelated)(random.int(2, 3));
    }
    // An object that is used as a map seems to hold "constructor" from the start.
    const words = i % 40 === 0 ? ["constructor"] : [];
    return sampler.structure({ words })(random.pick(SMALL_EXTENTS));
  });
}

/** Structured inputs of dozens to thousands of values. Each size gets about the same weight. */
function* large(sampler: Sampler): Iterable<Input> {
  const { random, share, declaration: { lengths } } = sampler;
  const longest = Math.max(0, ...lengths.map(({ max }) => max));
  for (let extent = 40; extent < Math.min(4 * longest + 50, 3000 * share); extent *= 4) {
    yield* sampler.some(150, 18_000, () => sampler.structure()(random.int(extent, 2 * extent)));
  }
}

/** By name. A sampler with the same seed and share gives the same inputs. */
export const SWEEPS: Record<string, (sampler: Sampler) => Iterable<Input>> = {
  small,
  collisions: commonCollisions,
  large,
};
