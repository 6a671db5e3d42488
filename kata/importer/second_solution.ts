/** Tries the solution that is to be kept with a problem, since its answers will count as right. */
import type { Problem } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { type LoadedProblem, loadProblem } from "../catalogue/problems.ts";
import { judge } from "../judge/judge.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { storedCases } from "../judge/plan.ts";
import { runnerFor } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import type { Draft } from "./draft.ts";

export interface SecondSolution {
  /** Where the user has it. */
  file: string;
  source: string;
}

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

/** Throws `UsageError` unless `file` answers the examples. It may be too slow for some of them. */
export async function tryOnExamples(
  draft: Draft,
  folder: string,
  file: string,
  name: string,
): Promise<void> {
  const problem = await loadProblem(draft.id, folder), loaded = loadedFrom(draft, problem, folder);
  await using runner = await runnerFor(problem, file);
  const context = { loaded, runner, oracle: referenceOracle(loaded) };
  let slow = 0;
  for (const example of storedCases(loaded)) {
    const stage = { name: "examples", inputs: [example], isGiven: true };
    const { verdict, error, counterexample } = await judge(context, [stage]);
    if (verdict === "accepted" || (verdict === "time-limit" && ++slow < draft.cases.length)) {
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
      ...verdict === "wrong-answer" && problem.output?.hasUnknownAnswers
        ? [
          "Several answers are right. Import without --against, and write a check in problem.ts.",
        ]
        : [],
    ].join("\n"));
  }
}
