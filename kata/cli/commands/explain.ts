import { sceneToSvg } from "@shared/authoring/drawing/scene_svg.ts";
import { sceneToText } from "@shared/authoring/drawing/scene_text.ts";
import { outputFile } from "../../actions/common/output_file.ts";
import { explainAnswer } from "../../actions/explain.ts";
import { shown } from "../../system/paths.ts";
import { note, print, screenSize, useColour } from "../../system/terminal.ts";
import { inputChoice } from "../input.ts";

type Request = { id: string; input?: string; case?: string; svg?: string };

const isSvg = (text: string): boolean => /^(<\?xml[^>]*>\s*)?<svg/.test(text);

export async function command({ id, input, case: name, svg }: Request): Promise<void> {
  const target = svg === undefined ? undefined : outputFile(svg, "an SVG picture", isSvg);
  const scene = await explainAnswer({ id, input: inputChoice(input, name) });
  const { columns, rows } = screenSize();
  print(
    sceneToText(scene, { width: columns, height: Math.max(21, rows - 12), colour: useColour }),
  );
  if (!target) return;
  Deno.writeTextFileSync(target, sceneToSvg(scene));
  note(`Wrote ${shown(target)}`);
}
