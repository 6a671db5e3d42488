/** The reference's answer to one input. */
import { isImported, loadProblem, loadReference } from "../catalogue/problems.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import { argumentsIn, type InputText } from "./common/chosen_input.ts";

export async function solve(
  { id, input }: { id: string; input: InputText },
): Promise<string> {
  refuseDuringMock(id, "answers but the samples'");
  const problem = await loadProblem(id), reference = await loadReference(problem);
  if (reference) return reference(argumentsIn(problem, input));
  const why = `${id} is imported, so there is no reference to solve it.`;
  throw new UsageError(isImported(id) ? why : `See its answer with: ${KATA} run ${id}`);
}
