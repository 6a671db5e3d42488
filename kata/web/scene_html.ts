/** A scene for the page, whose own style colours it. */
import { svgOf } from "@shared/authoring/drawing/figure_svg.ts";
import { Html, tag } from "@shared/authoring/drawing/markup.ts";
import { sceneParts } from "@shared/authoring/drawing/scene_svg.ts";
import type { Scene } from "@shared/authoring/scene.ts";

export function sceneHtml(scene: Scene): Html {
  const parts = sceneParts(scene), keys = parts.filter(({ title }) => !title);
  if (parts.length === 0 && !scene.headline) return new Html("");
  return tag("div.picture.row", [
    scene.headline && tag("p.whole", tag("b", scene.headline)),
    parts.filter(({ title }) => title)
      .map(({ title, drawing }) => tag("figure", [tag("h3.caption", title), svgOf(drawing)])),
    keys.length > 0 && tag("p.whole.row", keys.map(({ drawing }) => svgOf(drawing))),
    scene.notes.map((note) => tag("p.whole", tag("small", note))),
  ]);
}
