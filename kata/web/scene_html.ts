/** A scene for the page, whose own style colours it. */
import { svgOf } from "@shared/authoring/drawing/figure_svg.ts";
import { tag } from "@shared/authoring/drawing/markup.ts";
import { sceneParts } from "@shared/authoring/drawing/scene_svg.ts";
import type { Scene } from "@shared/authoring/scene.ts";

export function sceneHtml(scene: Scene): string {
  const parts = sceneParts(scene), keys = parts.filter(({ title }) => !title);
  if (parts.length === 0 && !scene.headline) return "";
  return tag("div.picture", [
    scene.headline && tag("p", tag("b", scene.headline)),
    parts.filter(({ title }) => title)
      .map(({ title, drawing }) =>
        tag("figure", [tag("figcaption.caption", title), svgOf(drawing)])
      ),
    keys.length > 0 && tag("p", keys.map(({ drawing }) => svgOf(drawing))),
    scene.notes.map((note) => tag("p", tag("small", note))),
  ]).text;
}
