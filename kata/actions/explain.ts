/** Draws one input, with its right answer and why that holds. */
import type { Scene } from "@shared/authoring/scene.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { findWitness } from "@shared/authoring/witness.ts";
import { loadPicture, loadWitness } from "../catalogue/pictures.ts";
import { loadProblemFolder } from "../catalogue/problems.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { chosenInput, type InputChoice } from "./common/chosen_input.ts";
import { secondSolutionFile } from "./common/subject.ts";

export async function explainAnswer(
  { id, input }: { id: string; input: InputChoice },
): Promise<Scene> {
  refuseDuringMock(id, "explanations");
  const loaded = await loadProblemFolder(id);
  const { args, expected } = await chosenInput(loaded, input, secondSolutionFile(id));
  const scene = (await loadPicture(loaded))(...args);
  // A picture that follows from shapes has no headline, since a report gives the answer itself.
  if (scene.headline) return scene;
  const answer = loaded.reference?.(args) ?? expected;
  if (answer === undefined) {
    return { ...scene, headline: `${id} is imported, so there is no reference to give the answer` };
  }
  const witness = await loadWitness(loaded), found = witness && findWitness(witness, args);
  if (found === undefined) return { ...scene, headline: `The answer is ${answer}` };
  const { says, boards = [], legend = {}, notes = [] } = witness!.show(found, ...args);
  const headline = `The answer is ${oneLine(answer, 160)}: ${says}`;
  return { headline, boards, legend, notes, figures: boards.length > 0 ? [] : scene.figures };
}
