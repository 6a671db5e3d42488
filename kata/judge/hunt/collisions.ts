/** Inputs that differ, but get the same key from a hash, a checksum, or a join with no separator. */
import type { Input } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { maybeFlipped, thueMorse } from "@shared/authoring/inputs/sequences.ts";
import type { InputShape } from "@shared/authoring/inputs/draw.ts";
import type { Sampler } from "./round.ts";

/** Picks the extent and the shape of one input. */
type Collision = (random: Random) => [extent: number, InputShape];

const WORD_LENGTH = 8, MOST_HASHES = 3;

/** A Thue-Morse word and its complement collide in every polynomial hash that wraps. */
const wrappingHash: Collision = (random) => {
  // Now and then the word has a letter to spare, for a method that drops one before it compares.
  const extent = 2 ** random.int(7, 11), spare = Number(random.chance(0.25));
  return [extent + spare, {
    length: (most, index) =>
      index === 0 && random.chance(0.3)
        ? 2
        : 2 ** Math.floor(Math.log2(Math.min(most, extent))) + spare,
    pattern: (length, choices) => maybeFlipped(thueMorse(length, choices), random),
  }];
};

/** Counts of 1 and 11 join as 11 and 1 do. */
const joinedCounts: Collision = (random) => [12, {
  length: () => 12,
  pattern(length): number[] {
    const first = random.pick([1, 11, 1, 11, 2, 10]);
    return times(length, (i) => Number(i >= first));
  },
}];

/** The ways to cut some digits into two numbers, such as 1 and 112, or 11 and 12. */
function cutsOf(random: Random): number[][] {
  const digits = random.pick(["112", "1112", "1112", "1213"]);
  return times(digits.length - 1, (i) => [digits.slice(0, i + 1), digits.slice(i + 1)].map(Number));
}

/** With the origin among them, the pairs are also differences between points. */
const joinedPairs: Collision = (random) => [random.pick([4, 130, 130]), {
  pairs: [...random.pick([[], [], [[0, 0]]]), ...cutsOf(random)],
}];

const joinedItems: Collision = (random) => {
  const cuts = cutsOf(random);
  return [random.int(2, 5), {
    pattern: (length) => times(length, () => random.pick(cuts)).flat(),
    palette: () => (rank) => rank,
  }];
};

/** However 1, 11 and 111 are ordered, they join to the same digits. */
const joinedOnes: Collision = (random) => [random.int(2, 4), {
  pattern: (length) => times(length, () => random.int(0, 1)),
  palette: () => (rank) => Number("1".repeat(1 + rank % 3)),
}];

/** After a dozen different items, the twelfth's place joins as the second's does twice. */
const joinedPlaces: Collision = (random) => [15, {
  length: () => 15,
  pattern: () => [...times(12, (i) => i), ...random.shuffled([[1, 1], [11]]).flat()],
  palette: (_, low) => (rank) => Math.max(low, 0) + rank,
}];

/** Sums and products of a large power of two wrap to 0 in 32 bits. */
const wrappingSums: Collision = (random) => [random.pick([4, 9, 17, 40]), {
  palette: (_, __, high) => (rank) => rank % 4 === 3 ? 0 : 2 ** (31 - Math.clz32(high)),
}];

/** Lists of one length that follow one of two patterns in turn, or both, one after the other. */
function alternately([first, second]: number[][], random: Random): ReturnType<Collision> {
  let turn = 0;
  const length = random.pick([1, 1, 2]) * first.length;
  return [2 * first.length, {
    length: () => random.chance(0.8) ? length : first.length,
    pattern: (all) =>
      times(Math.ceil(all / first.length), () => turn++ % 2 ? second : first).flat(),
    palette: (_, low) => (rank) => Math.max(low, 0) + rank,
    isPlanted: false,
  }];
}

/** The last two pairs also have equal sums of squares, and the last of cubes, by Prouhet's theorem. */
const EQUAL_SUMS = [
  [[0, 2], [1, 1]],
  [[0, 5, 5], [1, 1, 8]], // Counted from 1, they also have equal products.
  [[0, 3, 5, 6], [1, 2, 4, 7]],
  [[0, 3, 5, 6, 9, 10, 12, 15], [1, 2, 4, 7, 8, 11, 13, 14]],
];

/** With each value twice they also have the same xor, and with a stride, the same remainders. */
const equalChecksums: Collision = (random) => {
  const stride = random.pick([1, 2, 2, 3, 4]), copies = random.pick([1, 2, 2]);
  const spread = (ranks: number[]): number[] =>
    times(copies, () => ranks.map((rank) => stride * rank)).flat();
  return alternately(random.pick(EQUAL_SUMS).map(spread), random);
};

/** Two words of ranks under 26 with the same polynomial hash, by the birthday paradox. */
export function sameHash(base: number, modulus: number, random: Random): number[][] | undefined {
  const lettersOf = (code: number): number[] =>
    times(WORD_LENGTH, (i) => Math.floor(code / 26 ** i) % 26);
  const codes = new Map<number, number>();
  for (let left = 4 * Math.sqrt(modulus); left > 0; left--) {
    const code = random.int(0, 26 ** 4 - 1) * 26 ** 4 + random.int(0, 26 ** 4 - 1);
    let hash = 0;
    for (let rest = code, i = 0; i < WORD_LENGTH; i++, rest = Math.floor(rest / 26)) {
      hash = (hash * base + rest % 26) % modulus;
    }
    const other = codes.get(hash | 0) ?? code;
    if (other !== code) return [lettersOf(other), lettersOf(code)];
    codes.set(hash | 0, code);
  }
}

/** For each base and modulus that the constants suggest: colliding words, apart or one after the other. */
function* ownHashes(numbers: number[], random: Random): Iterable<Collision> {
  const odd = numbers.filter((number) => number % 2 === 1);
  const moduli = odd.filter((number) => number > 1e6 && number < 2 ** 32).slice(0, 1);
  // 97 is more often the code of "a" than a base.
  const bases = (moduli.length > 0 ? numbers : odd).filter((number) =>
    number >= 26 && number < 2e6 && number !== 97
  );
  for (const base of bases.slice(0, MOST_HASHES)) {
    const pair = sameHash(base, moduli[0] === base ? 2 ** 32 : moduli[0] ?? 2 ** 32, random);
    if (!pair) continue;
    yield () =>
      alternately(random.chance(0.3) ? pair.map((word) => word.toReversed()) : pair, random);
  }
}

function* inputsOf(sampler: Sampler, kinds: Iterable<Collision>): Iterable<Input> {
  // These are few and often decisive, so a kata gets more than its usual share.
  const more = 1 / Math.sqrt(sampler.share);
  for (const kind of kinds) {
    yield* sampler.some(50 * more, 6000 * more, () => {
      const [extent, shape] = kind(sampler.random);
      return sampler.structure(shape)(extent);
    });
  }
}

export function commonCollisions(sampler: Sampler): Iterable<Input> {
  const joined = [joinedCounts, joinedPairs, joinedItems, joinedOnes, joinedPlaces];
  return inputsOf(sampler, [wrappingHash, wrappingSums, equalChecksums, ...joined]);
}

/** Collisions in the hashes that these constants suggest. */
export function ownCollisions(sampler: Sampler, numbers: number[]): Iterable<Input> {
  return inputsOf(sampler, ownHashes(numbers, sampler.random));
}
