/** @jsxImportSource npm:preact@11.3.0 */
/** A slow solution's times beside those of the accepted growth. */
import { grouped } from "@shared/authoring/text/text.ts";
import type { Curve } from "../../../judge/report.ts";
import { duration } from "../../../system/amounts.ts";
import type { View } from "../packages.ts";

const LEFT = 64, RIGHT = 380, TOP = 12, BOTTOM = 150;

export function Curves({ own, accepted, shape, unit, points }: Curve): View {
  const last = points.at(-1)!,
    slowest = Math.max(...points.flatMap(({ ms, expectedMs }) => [ms, expectedMs]));
  const x = (n: number): number => LEFT + (RIGHT - LEFT) * n / last.n;
  const y = (ms: number): number => BOTTOM - (BOTTOM - TOP) * ms / slowest;
  const lines = [["bad", "ms", `yours: ${own}`], [
    "good",
    "expectedMs",
    `accepted: ${accepted}`,
  ]] as const;
  return (
    <svg class="curves" viewBox="0 0 580 190" role="img" aria-label="Time by size">
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path d={`M${LEFT} ${y(share * slowest)} H${RIGHT}`} />
          <text x={LEFT - 8} y={y(share * slowest) + 4} text-anchor="end">
            {share ? duration(share * slowest) : 0}
          </text>
          <text x={x(share * last.n)} y={BOTTOM + 17} text-anchor="middle">
            {grouped(Math.round(share * last.n))}
          </text>
        </g>
      ))}
      <text x={x(last.n / 2)} y={BOTTOM + 35} text-anchor="middle">
        {unit}, on the shape {shape}
      </text>
      {lines.map(([tone, time, label]) => (
        <g key={tone} class={tone}>
          <polyline points={points.map((point) => `${x(point.n)},${y(point[time])}`).join(" ")} />
          {points.map((point) => (
            <circle
              key={point.n}
              cx={x(point.n)}
              cy={y(point[time])}
              r="3"
            />
          ))}
          <text x={RIGHT + 10} y={y(last[time]) + 4}>{label}</text>
        </g>
      ))}
    </svg>
  );
}
