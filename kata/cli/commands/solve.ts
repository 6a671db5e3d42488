import { argumentsIn } from "../../actions/common/chosen_input.ts";
import { loadProblem, loadReference } from "../../catalogue/problems.ts";
import { UsageError } from "../../system/errors.ts";
import { note, print } from "../../system/terminal.ts";
import { inputText } from "../input.ts";

export async function run(id: string, input: string | undefined): Promise<void> {
  const problem = await loadProblem(id), reference = await loadReference(problem);
  if (!reference) throw new UsageError(`${id} is imported, so there is no reference to solve it.`);
  print(reference(argumentsIn(problem, inputText(input), note)));
}
