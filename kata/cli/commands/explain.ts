import { sceneToSvg } from "@shared/authoring/drawing/scene_svg.ts";
import { sceneToText } from "@shared/authoring/drawing/scene_text.ts";
import { outputFile } from "../../actions/common/output_file.ts";
import { explainAnswer } from "../../actions/explain.ts";
import { shown } from "../../system/paths.ts";
import { note, print, screenSize, useColour } from "../../system/terminal.ts";
import { inputChoice } from "../input.ts";

export async function run(
  id: string,
  typed: string | undefined,
  options: { svg?: string; case?: string },
): Promise<void> {
  const isSvg = (text: string): boolean => /^(<\?xml[^>]*>\s*)?<svg/.test(text);
  const target = options.svg === undefined
    ? undefined
    : outputFile(options.svg, "an SVG picture", isSvg);
  const scene = await explainAnswer({ id, input: inputChoice(typed, options.case) }, {
    warn: note,
  });
  const { columns, rows } = screenSize();
  print(
    ...sceneToText(scene, { width: columns, height: Math.max(21, rows - 12), colour: useColour }),
  );
  if (!target) return;
  Deno.writeTextFileSync(target, sceneToSvg(scene));
  note(`Wrote ${shown(target)}`);
}
