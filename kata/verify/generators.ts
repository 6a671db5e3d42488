/** Generated and shrunk inputs are valid, repeat by seed, and reach the limits. */
import type { Generator, Input, Problem } from "@shared/authoring/contract.ts";
import { hardInputs, type NamedInput, seededInputs } from "@shared/authoring/inputs/generated.ts";
import { breach, span } from "@shared/authoring/declaration/limits.ts";
import { checkValue, isAnswer } from "@shared/authoring/declaration/output.ts";
import { LONGEST } from "@shared/authoring/inputs/draw.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { makesInputs } from "../judge/oracle.ts";
import { generatedStages, storedCases } from "../judge/plan.ts";
import type { Defect } from "./defect.ts";
import { intOverflow } from "./int_overflow.ts";

const SHRUNK_EVERY = 97, SHRINK_STEPS = 60, FULL_SHRINK_STEPS = 3;

/** Exactly what a plain judge run uses. */
export function* generatedSet(generator: Generator): IterableIterator<NamedInput> {
  for (const { inputs } of generatedStages(generator, { canBatch: true })) yield* inputs;
}

function invalidity(problem: Problem, args: Input): string | undefined {
  try {
    const back = problem.parse(problem.format(args));
    if (JSON.stringify(back) !== JSON.stringify(args)) {
      return "it does not round-trip through format and parse";
    }
  } catch (error) {
    return `its text is refused: ${(error as Error).message}`;
  }
  return breach(problem, args);
}

/** What is wrong with the reference's answer, even by the problem's own checker. */
function refusedAnswer(problem: Problem, args: Input, answer: string): string | undefined {
  const { output } = problem;
  if (!isAnswer(problem, answer)) return answer;
  if (!output.lenient || output.shape === "text") return undefined;
  return checkValue(output, args, JSON.parse(answer), JSON.parse(answer));
}

/** The first defect only, since one cause tends to spoil thousands of inputs. */
function firstDefect(
  loaded: LoadedProblem,
  file: string,
  shrinksFullSize: boolean,
  seen: (args: Input, answer: string) => void,
): Defect | undefined {
  const { problem, generator } = loaded, again = generatedSet(generator);
  let number = 0;
  for (const { name, args } of generatedSet(generator)) {
    if (JSON.stringify(again.next().value?.args) !== JSON.stringify(args)) {
      return {
        file,
        what: `makes ${name} differently each time`,
        remedy: 'Take every choice from "random"',
      };
    }
    const invalid = invalidity(problem, args);
    if (invalid) {
      return {
        file,
        what: `makes ${name} invalid: ${invalid}`,
        remedy: "Mend the generator, or problem.ts",
      };
    }
    const answer = loaded.reference!(args), refused = refusedAnswer(problem, args, answer);
    if (refused) {
      const what = `finds that the reference answers ${name} wrongly: ${refused}: ${
        oneLine(problem.format(args), 80)
      }`;
      return {
        file: "problem.ts",
        what,
        remedy: "Mend the reference, or the output in problem.ts",
      };
    }
    seen(args, answer);
    const isFull = name.startsWith("full-");
    if (isFull ? !shrinksFullSize : number++ % SHRUNK_EVERY !== 0) continue;
    for (
      const shrunk of Iterator.from(generator.shrink(args)).take(
        isFull ? FULL_SHRINK_STEPS : SHRINK_STEPS,
      )
    ) {
      const invalid = invalidity(problem, shrunk);
      if (!invalid) continue;
      return {
        file,
        what: `shrinks ${name} to an invalid input: ${invalid}`,
        remedy: "Yield only valid inputs from shrink",
      };
    }
  }
  for (const n of generator.scale.sizes.slice(0, -1)) {
    for (const { name, args } of hardInputs(generator, n)) {
      const invalid = invalidity(problem, args);
      if (!invalid) continue;
      return {
        file,
        what: `makes ${name} invalid at n = ${n}: ${invalid}`,
        remedy: "Make it valid at every size",
      };
    }
  }
}

/** `file` is where the inputs come from. Shrinking the full-size ones is half of the cost. */
export function* unsoundGenerators(
  loaded: LoadedProblem,
  file: string,
  shrinksFullSize: boolean = true,
): Iterable<Defect> {
  const { problem, generator } = loaded;
  if (!makesInputs(loaded)) {
    const what = "has no generator, so only its stored cases are tried";
    return yield { file, what, remedy: "Add a generate.ts, or more cases", advice: true };
  }
  const seeded = [...Iterator.from(seededInputs(generator)).take(200)];
  const distinct = new Set(seeded.map(({ args }) => JSON.stringify(args))).size;
  const tries = Number(seeded.at(-1)?.name.split("-").pop() ?? 0);
  if (seeded.length < 200 || tries > 400 || hardInputs(generator).next().done) {
    return yield {
      file,
      what: `makes few valid inputs (${distinct} seeded ones), or none at full size`,
      remedy:
        'Random inputs rarely keep its promise: add a "repair", or families that build valid ones',
    };
  }

  const unreached = problem.limits.flatMap((
    limit,
  ) => [{ limit, end: limit.min }, { limit, end: limit.max }]);
  let overflow: number | undefined;
  function seen(args: Input, answer?: string): void {
    if (answer) overflow ??= intOverflow(problem.signature, args, answer);
    for (const [i, { limit, end }] of [...unreached.entries()].reverse()) {
      if (span(limit, args).includes(end)) unreached.splice(i, 1);
    }
  }
  for (const { args } of storedCases(loaded)) seen(args);
  const defect = firstDefect(loaded, file, shrinksFullSize, seen);
  if (defect) return yield defect;
  if (overflow !== undefined) {
    yield {
      file: "problem.ts",
      what: `declares an int answer, but ${overflow} does not fit one in C++ or Java`,
      remedy: "Give the output its bounds, as in int(0, 1e15)",
      advice: true,
    };
  }
  for (const { limit, end } of unreached) {
    if (end > LONGEST && limit.name.endsWith(".length")) continue;
    const what = `has no case where ${limit.name} is ${end}`;
    yield { file: "cases", what, remedy: "Add an edge case that reaches it", advice: true };
  }
}
