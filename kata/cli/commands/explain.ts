import type { Scene } from "@shared/authoring/scene.ts";
import { sceneToSvg } from "@shared/authoring/drawing/scene_svg.ts";
import { sceneToText } from "@shared/authoring/drawing/scene_text.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { findWitness } from "@shared/authoring/witness.ts";
import { loadPicture, loadWitness } from "../../catalogue/pictures.ts";
import { type LoadedProblem, loadProblemFolder } from "../../catalogue/problems.ts";
import { shown } from "../../system/paths.ts";
import { note, print, screenSize, useColour } from "../../system/terminal.ts";
import { type ChosenInput, chosenInput } from "../chosen_input.ts";
import { outputFile } from "../output_file.ts";
import { secondSolutionFile } from "../subject.ts";

async function sceneOf(loaded: LoadedProblem, { args, expected }: ChosenInput): Promise<Scene> {
  const scene = (await loadPicture(loaded))(...args);
  // A picture that follows from shapes has no headline, since a report gives the answer itself.
  if (scene.headline) return scene;
  const answer = loaded.reference?.(args) ?? expected;
  if (answer === undefined) {
    const headline =
      `${loaded.problem.id} is imported, so there is no reference to give the answer`;
    return { ...scene, headline };
  }
  const witness = await loadWitness(loaded), found = witness && findWitness(witness, args);
  if (found === undefined) return { ...scene, headline: `The answer is ${answer}` };
  const { says, boards = [], legend = {}, notes = [] } = witness!.show(found, ...args);
  const headline = `The answer is ${oneLine(answer, 160)}: ${says}`;
  return { headline, boards, legend, notes, figures: boards.length > 0 ? [] : scene.figures };
}

export async function run(
  id: string,
  file: string | undefined,
  options: { svg?: string; case?: string },
): Promise<void> {
  const isSvg = (text: string): boolean => /^(<\?xml[^>]*>\s*)?<svg/.test(text);
  const target = options.svg === undefined
    ? undefined
    : outputFile(options.svg, "an SVG picture", isSvg);
  const loaded = await loadProblemFolder(id), against = secondSolutionFile(id);
  const scene = await sceneOf(
    loaded,
    await chosenInput(loaded, { file, case: options.case, against }),
  );
  const { columns, rows } = screenSize();
  print(
    ...sceneToText(scene, { width: columns, height: Math.max(21, rows - 12), colour: useColour }),
  );
  if (!target) return;
  Deno.writeTextFileSync(target, sceneToSvg(scene));
  note(`Wrote ${shown(target)}`);
}
