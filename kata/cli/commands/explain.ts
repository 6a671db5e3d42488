import { dirname } from "@std/path";
import { sceneToSvg } from "@shared/authoring/scene_svg.ts";
import { sceneToText } from "@shared/authoring/scene_text.ts";
import { UsageError } from "../../system/errors.ts";
import { statOf } from "../../system/files.ts";
import { readInput } from "../input.ts";
import { shown, userPath } from "../../system/paths.ts";
import { loadPicture } from "../../catalogue/pictures.ts";
import { loadProblemFolder } from "../../catalogue/problems.ts";
import { note, print, screenSize, useColour } from "../../system/terminal.ts";

/** A slip such as `--svg solution.ts` must not cost anyone their work. */
function checkTarget(path: string): void {
  const info = statOf(path);
  if (!statOf(dirname(path))?.isDirectory) {
    throw new UsageError(`There is no folder ${shown(dirname(path))}.`);
  }
  if (info?.isDirectory) {
    throw new UsageError(`${shown(path)} is a folder. Name a file for the picture.`);
  }
  if (
    info?.isFile && info.size > 0 && !/^(<\?xml[^>]*>\s*)?<svg/.test(Deno.readTextFileSync(path))
  ) {
    throw new UsageError(`${shown(path)} exists and is not an SVG picture, so it is left alone.`);
  }
}

export async function run(
  id: string,
  input: string | undefined,
  { svg }: { svg?: string },
): Promise<void> {
  const target = svg === undefined ? undefined : userPath(svg);
  if (target) checkTarget(target);
  const loaded = await loadProblemFolder(id), picture = await loadPicture(loaded);
  const args = readInput(loaded.problem, input), scene = { ...picture(...args) };
  // A picture that follows from shapes has no headline, since a report gives the answer itself.
  scene.headline ||= loaded.reference
    ? `The answer is ${loaded.reference(args)}`
    : `${id} is imported, so there is no reference to give the answer`;
  const { columns, rows } = screenSize();
  print(
    ...sceneToText(scene, { width: columns, height: Math.max(21, rows - 12), colour: useColour }),
  );
  if (!target) return;
  Deno.writeTextFileSync(target, sceneToSvg(scene));
  note(`Wrote ${shown(target)}`);
}
