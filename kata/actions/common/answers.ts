/** Who gives the right answers to a verb: the second solution if there is one, or else the reference. */
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { type Oracle, referenceOracle, SecondSolution } from "../../judge/oracle.ts";
import { runnerFor } from "../../languages/languages.ts";
import { shown } from "../../system/paths.ts";

export interface Answers extends AsyncDisposable {
  oracle: Oracle;
}

export async function answersFrom(
  loaded: LoadedProblem,
  against: string | undefined,
): Promise<Answers> {
  const runner = against === undefined ? undefined : await runnerFor(loaded.problem, against);
  return {
    oracle: runner ? new SecondSolution(loaded, runner, shown(against!)) : referenceOracle(loaded),
    [Symbol.asyncDispose]: async () => await runner?.[Symbol.asyncDispose](),
  };
}
