/** Runs one case under a debugger, with no limits. */
import { mismatch } from "@shared/authoring/declaration/output.ts";
import { loadProblemFolder } from "../catalogue/problems.ts";
import { notice } from "../practice/notices.ts";
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import { chosenInput } from "./common/chosen_input.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";

/** Returns false if there was no answer, or a wrong one. */
export async function debugCase(
  request: SubjectRequest & { case: string; port?: number },
): Promise<boolean> {
  const { id } = request, { file, language, against } = await subjectOf(request);
  if (!file || !language?.debug) {
    const what = language?.name ?? "a command";
    throw new UsageError(
      `--inspect has no debugger for ${what}. To see its prints, use: ${KATA} run ${id}`,
    );
  }
  const loaded = await loadProblemFolder(id), { problem } = loaded;
  const { args, expected } = await chosenInput(loaded, { case: request.case }, against);
  const known = expected === undefined ? "" : ` The right answer is ${expected}.`;
  notice(`Attach from chrome://inspect, or with "Attach to kata" in VS Code.${known}`);
  const answer = await language.debug(problem, file, args, request.port);
  if (answer === undefined) return false;
  return expected === undefined || mismatch(problem, args, expected, answer) === undefined;
}
