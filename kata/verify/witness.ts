/** A problem's witness proves the reference's answer. */
import { type NamedInput, seededInputs, tinyInputs } from "@shared/authoring/inputs/generated.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { witnessFlaw } from "@shared/authoring/witness.ts";
import { loadWitness } from "../catalogue/pictures.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import type { Defect } from "./defect.ts";

const TINY = 300, SEEDED = 200;

export function smallInputs(loaded: LoadedProblem): NamedInput[] {
  return [
    ...Iterator.from(tinyInputs(loaded.generator)).take(TINY),
    ...Iterator.from(seededInputs(loaded.generator, 3)).take(SEEDED),
  ];
}

/** The first defect only. */
export async function unprovedWitness(
  loaded: LoadedProblem,
  inputs: Iterable<NamedInput>,
): Promise<Defect[]> {
  const { problem, reference } = loaded, witness = await loadWitness(loaded);
  for (const { name, args } of witness ? inputs : []) {
    const flaw = witnessFlaw(problem, witness!, args, reference!(args));
    if (flaw === undefined) continue;
    const what = `fails on ${name}, where ${oneLine(flaw, 150)}: ${
      oneLine(problem.format(args), 80)
    }`;
    return [{ file: "witness.ts", what, remedy: "Mend find, or proves" }];
  }
  return [];
}
