/** Tries the solution that is to be kept with a problem, since its answers will count as right. */
import type { Problem } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { fullSizeInputs, seededInputs } from "@shared/authoring/inputs/generated.ts";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { referenceOracle, SecondSolution } from "../judge/oracle.ts";
import { storedCases } from "../judge/plan.ts";
import type { Runner } from "../runners/runner.ts";
import { UsageError } from "../system/errors.ts";
import type { Draft } from "./draft.ts";

/** What judging takes, for a problem that is not in its place yet. */
export function loadedFrom(
  { cases, unread }: Draft,
  problem: Problem,
  folder: string,
): LoadedProblem {
  return {
    ...{ problem, folder, unread, generator: generatorFor(problem) },
    cases: () => cases,
    wrongSolutions: () => Promise.resolve([]),
  };
}

/** Seeded inputs to try too, since a brute force answers none of the largest. */
const SEEDED = 200;

/** The function, or the methods, whose answers need more than 32 bits on some generated input. */
export async function longResults(loaded: LoadedProblem, runner: Runner): Promise<string[]> {
  const { problem: { entry, signature }, generator } = loaded, names = new Set<string>();
  const types = [signature, ...Object.values(signature.methods ?? {})].map(({ types }) => types);
  if (!types.some((one) => JSON.stringify(one?.result ?? "").includes('"int"'))) return [];
  const seeded = Iterator.from(seededInputs(generator)).take(SEEDED);
  const inputs = [...seeded, ...fullSizeInputs(generator)].map(({ args }) => args);
  const answers = await new SecondSolution(loaded, runner, entry).answers(inputs);
  for (const [i, text = UNKNOWN] of answers.entries()) {
    if (text === UNKNOWN) continue;
    const results: unknown[] = signature.methods ? JSON.parse(text) : [JSON.parse(text)];
    for (const [call, result] of results.entries()) {
      const isLong = [result].flat(9).some((one) => typeof one === "number" && (one | 0) !== one);
      if (isLong) names.add(signature.methods ? (inputs[i][0] as string[])[call] : entry);
    }
  }
  return [...names];
}

/** Throws `UsageError` unless it answers the examples. It may be too slow for some of them. */
export async function tryOnExamples(
  loaded: LoadedProblem,
  runner: Runner,
  name: string,
): Promise<void> {
  const context = { loaded, runner, oracle: referenceOracle(loaded) };
  let slow = 0;
  for (const example of storedCases(loaded)) {
    const stage = { name: "examples", inputs: [example], isGiven: true };
    const { verdict, error, counterexample } = await judge(context, [stage]);
    if (verdict === "accepted" || (verdict === "time-limit" && ++slow < loaded.cases().length)) {
      continue;
    }
    const { input = "", expected = "", actual = "" } = counterexample ?? {};
    const [given, wanted, got] = [input, expected, actual].map((text) => oneLine(text.trim(), 80));
    throw new UsageError([
      `Nothing was imported, because ${name} gets ${verdict} on the examples.`,
      ...counterexample ? [`  input     ${given}`, `  expected  ${wanted}`] : [],
      error
        ? `  ${error.line ? `line ${error.line}: ` : ""}${printable(error.message)}`
        : `  got       ${got}`,
      ...verdict === "wrong-answer" && loaded.problem.output.hasUnknownAnswers
        ? [
          "Several answers are right. Import without --against, and write a check in problem.ts.",
        ]
        : [],
    ].join("\n"));
  }
}
