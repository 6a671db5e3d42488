/** A problem's witness proves the reference's answer. */
import { type NamedInput, seededInputs, tinyInputs } from "@shared/authoring/inputs/generated.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { witnessFlaw } from "@shared/authoring/witness.ts";
import { loadWitness } from "../catalogue/pictures.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { type Defect, flaw } from "./defect.ts";

const TINY = 300, SEEDED = 200;

export function* smallInputs({ generator }: LoadedProblem): Iterable<NamedInput> {
  yield* tinyInputs(generator).take(TINY);
  yield* seededInputs(generator, 3).take(SEEDED);
}

/** The first defect only. */
export async function* unprovedWitness(
  loaded: LoadedProblem,
  ...sources: Iterable<NamedInput>[]
): AsyncIterable<Defect> {
  const { problem, reference } = loaded, witness = await loadWitness(loaded);
  for (const { name, args } of witness ? sources.flatMap((inputs) => [...inputs]) : []) {
    const why = witnessFlaw(problem, witness!, args, reference!(args));
    if (why === undefined) continue;
    const what = `fails on ${name}, where ${oneLine(why, 150)}: ${
      oneLine(problem.format(args), 80)
    }`;
    return yield flaw("witness.ts", what, "Mend find, or proves");
  }
}
