/** A slow solution's times beside those of the accepted growth, as SVG. */
import { textAt } from "@shared/authoring/drawing/figure_svg.ts";
import { type Html, tag } from "@shared/authoring/drawing/markup.ts";
import { grouped } from "@shared/authoring/text/text.ts";
import type { Curve } from "../judge/report.ts";
import { duration } from "../system/amounts.ts";

const LEFT = 64, RIGHT = 380, TOP = 12, BOTTOM = 150;

export function curvesSvg({ own, accepted, shape, unit, points }: Curve): Html {
  const largest = points.at(-1)!.n;
  const slowest = Math.max(...points.flatMap(({ ms, expectedMs }) => [ms, expectedMs]));
  const x = (n: number): number => LEFT + (RIGHT - LEFT) * n / largest;
  const y = (ms: number): number => BOTTOM - (BOTTOM - TOP) * ms / slowest;
  const ticks = [0, 0.5, 1].map((share) => [share * largest, share * slowest]).map(([n, ms]) => [
    tag("path", [], { d: `M${LEFT} ${y(ms)} H${RIGHT}`, stroke: "var(--rule)" }),
    tag("text", ms && duration(ms), { x: LEFT - 8, y: y(ms) + 4, "text-anchor": "end" }),
    textAt("text", [x(n), BOTTOM + 17], grouped(Math.round(n))),
  ]);
  function curve(tone: string, time: "ms" | "expectedMs", label: string): Html {
    const places = points.map((point) => [x(point.n), y(point[time])]);
    return tag(`g.${tone}`, [
      tag("polyline", [], { points: places.join(" "), fill: "none", stroke: "currentColor" }),
      places.map(([cx, cy]) => tag("circle", [], { cx, cy, r: 3 })),
      tag("text", label, { x: RIGHT + 10, y: places.at(-1)![1] + 4, "text-anchor": "start" }),
    ], { "stroke-width": 2 });
  }
  return tag("svg.curves.caption", [
    ticks,
    textAt("text", [x(largest / 2), BOTTOM + 35], `${unit}, on the shape ${shape}`),
    curve("bad", "ms", `yours: ${own}`),
    curve("good", "expectedMs", `accepted: ${accepted}`),
  ], { viewBox: "0 0 580 190", "text-anchor": "middle", role: "img", "aria-label": "Times" });
}
