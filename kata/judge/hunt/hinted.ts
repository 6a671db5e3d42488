/** Inputs built round a solution's own constants: as a value, a distance, a length and a size. */
import type { Input } from "@shared/authoring/contract.ts";
import { styleAt, styled } from "@shared/authoring/derived.ts";
import { hardInputs } from "@shared/authoring/generated.ts";
import { breach } from "@shared/authoring/limits.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/schema/declaration.ts";
import type { Style } from "@shared/authoring/schema/random_draw.ts";
import { typeName } from "@shared/authoring/shape.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { weightOf } from "../trials.ts";
import type { Constants } from "./constants.ts";
import { extentOf, PATTERNS, resized } from "./patterns.ts";

/** What one round spends: on how many constants, and for each, how many inputs. */
const MOST_CONSTANTS = 8, AS_VALUE = 40, AS_LENGTH = 200;
/** And how many values. Right solutions are full of small constants, and seldom have a large one. */
const weightFor = (constant: number): number =>
  constant < 64 ? 3000 : Math.min(500_000, 400 * constant);

/** A style in which numbers and words come from the constants, where there are any. */
export function hintedStyle(random: Random, { numbers, words }: Constants, hint?: number): Style {
  const style = { ...styleAt(random, 0.1 + random.fraction() / 4), words };
  if (hint === undefined && (numbers.length === 0 || random.chance(0.5))) return style;
  return { ...style, mood: "hinted", hint: hint ?? random.pick(numbers) };
}

/** A small input, drawn out. Some arguments may stay as they were. */
function drawnOut(
  declaration: Declaration,
  random: Random,
  args: Input,
  extent: number,
): Input | undefined {
  const factor = extent / extentOf(declaration, args);
  const grown = resized(declaration, args, factor, random.pick(Object.values(PATTERNS)));
  if (!grown) return undefined;
  const parts = declaration.named(grown), old = declaration.named(args);
  for (const name of declaration.names) if (random.chance(0.4)) parts[name] = old[name];
  const mixed = declaration.args(parts);
  const isUseful = !declaration.breach(mixed) && weightOf(mixed) > weightOf(args);
  return isUseful ? mixed : grown;
}

function* asLength(
  declaration: Declaration,
  random: Random,
  constant: number,
  examples: Input[],
): Iterable<Input | undefined> {
  for (let i = 0; i < AS_LENGTH; i++) {
    const wanted = constant + random.pick([1, 1, 1, 2, 0, -1, constant >> 2, constant + 1]);
    const small = styleAt(random, 0.1 + random.fraction() / 4);
    // A large random input mostly has a dull answer. A small one, drawn out, keeps its own.
    if (i % 3 > 0) {
      const example = i % 3 === 1 && examples.length > 0
        ? random.pick(examples)
        : styled(declaration, random, small, 2);
      yield example && drawnOut(declaration, random, example, wanted);
      continue;
    }
    const which = random.int(-1, Math.min(2, declaration.lengths.length) - 1);
    const length: Style["length"] = (low, high, index) =>
      which < 0 || index === which ? wanted : i % 2 === 0 ? low : small.length(low, high, index);
    yield styled(
      declaration,
      random,
      { room: Math.max(wanted, weightFor(constant) / 4), length },
      2,
    );
  }
}

function* around(
  loaded: LoadedProblem,
  random: Random,
  constants: Constants,
  constant: number,
  examples: Input[],
): Iterable<Input | undefined> {
  const { problem: { declaration }, generator } = loaded, { sizes } = generator.scale;
  if (!declaration) {
    if (constant < sizes[0] || constant >= sizes[3]) return;
    return yield* Iterator.from(hardInputs(generator, constant + 1)).map(({ args }) => args);
  }
  for (let i = 0; i < (constant < 64 ? AS_VALUE / 2 : AS_VALUE); i++) {
    yield styled(declaration, random, hintedStyle(random, constants, constant), 2);
  }
  // A table of so many cells is full when each side is its square root.
  const root = declaration.lengths.length > 1 && constant >= 64
    ? [Math.floor(Math.sqrt(constant))]
    : [];
  for (const length of [constant, ...root]) {
    if (!declaration.lengths.some(({ max }) => length < max)) continue;
    let weight = 0;
    for (const args of asLength(declaration, random, length, examples)) {
      yield args;
      if ((weight += weightOf(args)) > weightFor(length)) break;
    }
  }
}

/** Each constant in place of one argument of a known input. */
function* transplanted(
  declaration: Declaration,
  { numbers, words, lists }: Constants,
  examples: Input[],
): Iterable<Input> {
  for (const value of [...words, ...lists, ...numbers].slice(0, 5 * MOST_CONSTANTS)) {
    for (const parts of examples.slice(0, 4).map((args) => declaration.named(args))) {
      for (const name of declaration.names) {
        const { shape } = declaration.fields[name], type: string = typeof value;
        if (
          Array.isArray(value)
            ? !/^(number\[]|ListNode|TreeNode)/.test(typeName(shape))
            : shape !== type
        ) continue;
        const changed = declaration.args({ ...parts, [name]: value });
        if (!declaration.breach(changed)) yield changed;
      }
    }
  }
}

/** All valid. `examples` are small inputs that take the solution down different paths. */
export function* hintedInputs(
  loaded: LoadedProblem,
  random: Random,
  constants: Constants,
  examples: Input[],
): IterableIterator<Input> {
  const { declaration } = loaded.problem;
  if (declaration) yield* transplanted(declaration, constants, examples);
  for (const constant of random.shuffled(constants.numbers).slice(0, MOST_CONSTANTS)) {
    for (const args of around(loaded, random, constants, constant, examples)) {
      if (args && (declaration || !breach(loaded.problem, args))) yield args;
    }
  }
}
