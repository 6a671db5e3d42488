/** The hunt's ways to look for a wrong answer. `deno task strength --strategies` shows what each is worth. */
import type { Input } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import { typeName } from "@shared/authoring/declaration/shape.ts";
import { extentOf, repeating, resized, RESIZINGS } from "../resizing.ts";
import type { Theme } from "../structures/structured_draw.ts";
import { around, spaced } from "../structures/values.ts";
import { weightOf } from "../trials.ts";
import { type Inputs, SMALL } from "./fuzzer.ts";
import type { Round } from "./round.ts";

const SMALL_EXTENTS = [3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 14, 17, 24];
const MOST_CONSTANTS = 8;

/** Thousands of small structured inputs. */
export async function small(round: Round): Promise<void> {
  // An object that is used as a map seems to hold "constructor" from the start.
  const { fuzzer, random } = round, words = [...round.constants.words, "constructor"];
  const unrelated: Theme = {
    pattern: (length) => times(length, (i) => i),
    palette: (_, low, high) => () => random.int(low, high),
  };
  await fuzzer.test(round.some(2400, 45_000, (i) => {
    if (i % (round.declaration.lengths.length > 0 ? 8 : 2) === 1) {
      return round.structure(unrelated)(random.int(2, 3));
    }
    const hasWords = i % (words.length > 1 ? 4 : 40) === 0;
    return round.structure(hasWords ? { words } : {})(random.pick(SMALL_EXTENTS));
  }));
}

/** Structured inputs of dozens to thousands of values. Each size gets about the same weight. */
export async function large(round: Round): Promise<void> {
  const { fuzzer, random, share, declaration: { lengths } } = round;
  const longest = Math.max(0, ...lengths.map(({ max }) => max));
  await fuzzer.test(function* (): Inputs {
    for (let extent = 40; extent < Math.min(4 * longest + 50, 3000 * share); extent *= 4) {
      yield* round.some(150, 18_000, () => round.structure()(random.int(extent, 2 * extent)));
    }
    // 1 to n at the longest length, which overruns a table that is one short.
    const counting: Theme = {
      length: (most) => most,
      pattern: (length) => times(length, (i) => i),
      palette: () => (rank) => rank + 1,
    };
    if (share === 1 && lengths.length === 1 && !fuzzer.context.loaded.problem.signature?.methods) {
      yield round.structure(counting)(longest);
    }
  }());
}

/** Each constant in place of one argument of an example. */
function* asArguments(
  { declaration, constants: { numbers, words, lists }, examples }: Round,
): Iterable<Input> {
  for (const value of [...words, ...lists, ...numbers].slice(0, 5 * MOST_CONSTANTS)) {
    const type = Array.isArray(value)
      ? /^(number\[]|ListNode|TreeNode)/
      : new RegExp(`^${typeof value}$`);
    const names = declaration.names.filter((name) =>
      type.test(typeName(declaration.fields[name].shape))
    );
    for (const example of examples.slice(0, 4)) {
      for (const name of names) {
        const changed = declaration.args({ ...declaration.named(example), [name]: value });
        if (!declaration.breach(changed)) yield changed;
      }
    }
  }
}

/** An input in which something is about `length` long. */
function withLength(round: Round, length: number, i: number): Input | undefined {
  const { random, declaration, examples } = round;
  const extent = length +
    random.pick([1, 1, 2, 3, 0, -1, length >> 2, length + 3, length + 4, 2 * length]);
  if (i % 3 > 0) {
    const which = random.int(-1, Math.min(2, declaration.lengths.length - 1));
    return round.structure({ length: (_, index) => index === which ? extent : undefined })(extent);
  }
  // A large input mostly has a dull answer, such as "no". A small one that is resized keeps its own.
  const short = random.chance(0.5) ? random.pick(examples) : round.structure()(random.int(3, 8));
  const resizing = random.pick([
    RESIZINGS.framed,
    repeating(random.fraction()),
    random.pick(Object.values(RESIZINGS)),
  ]);
  const grown = short &&
    resized(declaration, short, extent / extentOf(declaration, short), resizing);
  if (!grown) return undefined;
  const parts = declaration.named(grown), old = declaration.named(short);
  for (const name of declaration.names) if (random.chance(0.4)) parts[name] = old[name];
  const mixed = declaration.args(parts);
  return !declaration.breach(mixed) && weightOf(mixed) > weightOf(short) ? mixed : grown;
}

/** The plainest inputs that outlast a cap, or fill a counter of this size. */
function outlasting(round: Round, cap: number): Inputs {
  let turn = 0;
  const themes: [extent: number, Theme][] = [
    [2 * cap, { pattern: (length) => Array(length).fill(0) }],
    [2 * cap, { pattern: (length) => Array(length).fill(turn++ % 2) }],
    [2 * cap + 7, { pattern: (length) => times(length, (i) => +(i === cap + 1)), path: "closed" }],
    [cap + 4, { pattern: (length) => times(length, (i) => i), path: "open" }],
    [cap + 4, { pattern: (length) => times(length, (i) => length - 1 - i), path: "closed" }],
  ];
  return themes.values().map(([extent, theme]) => {
    const palette = spaced(round.random, 1);
    return round.structure({ ...theme, length: () => extent, palette, isPlanted: false })(extent);
  });
}

/** The solution's own constants: as an argument, as a value or a distance between values, and as a length. */
export async function constants(round: Round): Promise<void> {
  const { fuzzer, random, declaration: { lengths } } = round,
    choices = { plan: random, noise: random };
  await fuzzer.count(function* (): Inputs {
    yield* asArguments(round);
    for (const constant of random.shuffled(round.constants.numbers).slice(0, MOST_CONSTANTS)) {
      yield* round.some(
        80,
        2000,
        () => round.structure({ palette: around(constant, choices) })(random.int(2, 8)),
      );
      // Keys that share a slot in a table of this size.
      const multiples: Theme = { palette: () => (rank) => constant * (rank % 2) + 1 };
      if (constant >= 64) yield* round.some(40, 2000, () => round.structure(multiples)(16));
      // A table of so many cells is full when each side is its square root.
      const root = lengths.length > 1 && constant >= 64 ? [Math.floor(Math.sqrt(constant))] : [];
      for (const length of [constant, ...root]) {
        if (!lengths.some(({ max }) => length < max)) continue;
        yield* outlasting(round, length);
        const weight = Math.min(400_000, 200 * length);
        yield* round.some(200, weight, (i) => withLength(round, length, i));
      }
    }
  }());
}

/** The value with one of its first few numbers replaced, in each possible way. */
function* withNumber(value: unknown, number: number): Iterable<unknown> {
  if (typeof value === "number") yield number;
  if (!Array.isArray(value)) return;
  for (const [i, item] of value.slice(0, 4).entries()) {
    for (const changed of withNumber(item, number)) yield value.with(i, changed);
  }
}

/** Mutates the inputs that took a new path through the solution. */
export async function coverage(round: Round): Promise<void> {
  const { fuzzer, random, declaration } = round, done = new Set<Input>();
  const numbers = round.constants.numbers.slice(0, MOST_CONSTANTS).flatMap((
    number,
  ) => [number, -number]);
  for (let generation = 1; fuzzer.canCount && generation <= 12; generation++) {
    const parents = fuzzer.corpus.filter(({ weight }) => weight <= SMALL).map(({ args }) => args);
    if (parents.length === 0) return;
    // The later of two picks, since the newest finds lie nearest to what is still unseen.
    const pick = (): number => random.int(0, parents.length - 1);
    await fuzzer.count(times(60, () => round.mutated(parents[Math.max(pick(), pick())])));
    if (fuzzer.unreached().length === 0) {
      if (generation >= 3) return;
      continue;
    }
    // Code that is still unreached may wait for one more of its constants in the right place.
    for (const parent of parents.slice(-2).filter((args) => done.size < done.add(args).size)) {
      const changed = numbers.flatMap((number) =>
        [...withNumber(parent, number)].slice(0, 8)
      ) as Input[];
      await fuzzer.count(changed.filter((args) => !declaration.breach(args)));
    }
  }
}
