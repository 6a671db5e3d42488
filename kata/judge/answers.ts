/** Who gives the right answers to a verb: the second solution if there is one, or else the reference. */
import { isImported, type LoadedProblem, referenceFile } from "../catalogue/problems.ts";
import { cacheKeyOf } from "./cache_key.ts";
import { type Oracle, referenceOracle, SecondSolution } from "./oracle.ts";
import { runnerFor } from "../languages/languages.ts";
import { shown } from "../system/paths.ts";

export interface Answers extends AsyncDisposable {
  oracle: Oracle;
}

export async function answersFrom(loaded: LoadedProblem, against?: string): Promise<Answers> {
  const { problem, reference } = loaded;
  // A kata's reference in another language than the tool's runs as a second solution does.
  const file = against ??
    (reference || isImported(problem.id) ? undefined : referenceFile(problem.id));
  const runner = file === undefined ? undefined : await runnerFor(problem, file);
  const oracle: Oracle = runner
    ? new SecondSolution(loaded, runner, shown(file!))
    : referenceOracle(loaded);
  oracle.cacheKey = () => cacheKeyOf(loaded, runner);
  return { oracle, [Symbol.asyncDispose]: async () => await runner?.[Symbol.asyncDispose]() };
}
