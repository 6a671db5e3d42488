/** Generated and shrunk inputs are valid, repeat by seed, and reach the limits. */
import type { Signature } from "@shared/authoring/call.ts";
import type { Generator, Input, Problem } from "@shared/authoring/contract.ts";
import { checkValue, isAnswer } from "@shared/authoring/declaration/output.ts";
import { wholeType } from "@shared/authoring/declaration/value_type.ts";
import { LONGEST } from "@shared/authoring/inputs/draw.ts";
import { hardInputs, type NamedInput, seededInputs } from "@shared/authoring/inputs/generated.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { makesInputs } from "../judge/oracle.ts";
import { generatedStages, storedCases } from "../judge/plan.ts";
import { advice, type Defect, flaw } from "./defect.ts";

const SHRUNK_EVERY = 97, SHRINK_STEPS = 60, FULL_SHRINK_STEPS = 3;

/** Exactly what a plain judge run uses. */
export function generatedSet(generator: Generator): NamedInput[] {
  return generatedStages(generator, { canBatch: true }).flatMap(({ inputs }) => [...inputs]);
}

function invalidity(problem: Problem, args: Input): string | undefined {
  try {
    const back = problem.parse(problem.format(args));
    if (JSON.stringify(back) === JSON.stringify(args)) return problem.breach(args);
    return "it does not round-trip through format and parse";
  } catch (error) {
    return `its text is refused: ${(error as Error).message}`;
  }
}

/** Each way in which the inputs are not valid, with its remedy. */
function* invalidInputs(
  { problem, generator }: LoadedProblem,
  inputs: NamedInput[],
  shrinksFullSize: boolean,
): Iterable<[what: string, remedy: string]> {
  const again = generatedSet(generator);
  for (const [i, { name, args }] of inputs.entries()) {
    if (JSON.stringify(again[i]?.args) !== JSON.stringify(args)) {
      yield [`makes ${name} differently each time`, 'Take every choice from "random"'];
    }
    const invalid = invalidity(problem, args), isFull = name.startsWith("full-");
    if (invalid) yield [`makes ${name} invalid: ${invalid}`, "Mend the generator, or problem.ts"];
    if (isFull ? !shrinksFullSize : i % SHRUNK_EVERY !== 0) continue;
    const steps = isFull ? FULL_SHRINK_STEPS : SHRINK_STEPS;
    for (const shrunk of Iterator.from(generator.shrink(args)).take(steps)) {
      const invalid = invalidity(problem, shrunk);
      if (invalid) {
        yield [`shrinks ${name} to an invalid input: ${invalid}`, "Yield only valid ones"];
      }
    }
  }
  for (const n of generator.scale.sizes.slice(0, -1)) {
    for (const { name, args } of hardInputs(generator, n)) {
      const invalid = invalidity(problem, args);
      if (invalid) {
        yield [`makes ${name} invalid at n = ${n}: ${invalid}`, "Mend it for every size"];
      }
    }
  }
}

/** What is wrong with the reference's answer, even by the problem's own checker. */
function refusedAnswer(problem: Problem, args: Input, answer: string): string | undefined {
  const { output } = problem;
  if (!isAnswer(problem, answer)) return answer;
  if (!output.lenient || output.shape === "text") return undefined;
  return checkValue(output, args, JSON.parse(answer), JSON.parse(answer));
}

/** The first number in an answer that is declared as an int, and needs more than 32 bits. */
export function intOverflow(
  signature: Signature,
  [names]: Input,
  answer: string,
): number | undefined {
  const { methods, result } = signature;
  if (result === "text" || !/\d{10}/.test(answer)) return undefined;
  const called = methods ? (names as string[]).map((name) => methods[name]) : [signature];
  return (JSON.parse(methods ? answer : `[${answer}]`) as number[])
    .filter((_, i) => JSON.stringify(called[i]?.types.result)?.includes('"int"')).flat(9)
    .find((value) => wholeType(value, value) !== "int");
}

/** `file` is where the inputs come from. Shrinking the full-size ones is half of the cost. */
export function* unsoundGenerators(
  loaded: LoadedProblem,
  inputs: NamedInput[],
  file: string,
  shrinksFullSize: boolean,
): Iterable<Defect> {
  const { problem, generator } = loaded;
  if (!makesInputs(loaded)) {
    const what = "has no generator, so only its stored cases are tried";
    return yield advice(file, what, "Add a generate.ts, or more cases");
  }
  const seeded = [...seededInputs(generator).take(200)];
  const tries = Number(seeded.at(-1)?.name.split("-").pop() ?? 0);
  if (seeded.length < 200 || tries > 400 || hardInputs(generator).next().done) {
    const what =
      `makes few valid inputs (${seeded.length} in ${tries} tries), or none at full size`;
    return yield flaw(file, what, 'Add a "repair", or families that keep its promise');
  }
  // The first defect only, since one cause tends to spoil thousands of inputs.
  const [invalid] = invalidInputs(loaded, inputs, shrinksFullSize);
  if (invalid) return yield flaw(file, ...invalid);

  let overflow: number | undefined;
  for (const { name, args } of inputs) {
    const answer = loaded.reference!(args), refused = refusedAnswer(problem, args, answer);
    if (refused) {
      const what = `finds that the reference answers ${name} wrongly: ${refused}`;
      const input = oneLine(problem.format(args), 80);
      return yield flaw("problem.ts", `${what}: ${input}`, "Mend the reference, or the output");
    }
    overflow ??= intOverflow(problem.signature, args, answer);
  }
  if (overflow !== undefined) {
    const what = `declares an int answer, but ${overflow} does not fit one in C++ or Java`;
    yield advice("problem.ts", what, "Give the output its bounds, as in int(0, 1e15)");
  }

  const all = [...storedCases(loaded), ...inputs];
  for (const { name, min, max, measure } of problem.limits) {
    for (const end of max > LONGEST && name.endsWith(".length") ? [min] : [min, max]) {
      if (all.some(({ args }) => measure(args).includes(end))) continue;
      yield advice(
        "cases",
        `has no case where ${name} is ${end}`,
        "Add an edge case that reaches it",
      );
    }
  }
}
