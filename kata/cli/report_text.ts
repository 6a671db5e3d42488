/** What a report says below its headline: the failing input, the timings and the remarks. */
import { sceneToText } from "@shared/authoring/drawing/scene_text.ts";
import { wrap } from "@shared/authoring/scene.ts";
import { count, excerpt, grouped, oneLine } from "@shared/authoring/text/text.ts";
import type { Judged } from "../actions/common/judging.ts";
import type { Curve, Report } from "../judge/report.ts";
import { duration } from "../system/amounts.ts";
import {
  bold,
  dim,
  flattened,
  green,
  red,
  screenSize,
  useColour,
  yellow,
} from "../system/terminal.ts";
import { indented, table } from "./layout.ts";

const LABEL = 12, LONGEST_BAR = 40;

type Text = string | null | undefined;

/** A labelled text, cut to the screen's width and to `height` lines. An empty one is left out. */
export function field(label: string, text: Text, height: number = 1): string[] {
  return (text ? excerpt(text, screenSize().columns - LABEL, height) : [])
    .map((line, i) => (dim(`  ${i === 0 ? label : ""}`.padEnd(LABEL)) + line).trimEnd());
}

/** A long line goes on below, so that all of a short input can be read. */
export function folded(label: string, text: Text, height: number): string[] {
  const full = new RegExp(`.{${screenSize().columns - LABEL}}(?=.)`, "gu");
  return field(label, text?.replace(full, "$&\n"), height);
}

export function prose(label: string, text: Text): string[] {
  const width = screenSize().columns - LABEL;
  const lines = text?.split("\n").flatMap((line) => line.length > width ? wrap(line, width) : line);
  return field(label, lines?.join("\n"), 10);
}

/** A bar for each size. Its solid part is the time that the accepted growth would take. */
function chartLines({ points, unit }: Curve): string[] {
  const width = Math.max(10, Math.min(LONGEST_BAR, screenSize().columns - 44));
  const longest = Math.max(...points.map(({ ms }) => ms));
  const cells = (ms: number): number => Math.max(1, Math.round(width * ms / longest));
  const [heading, ...rows] = table([
    [unit === "n" ? unit : `n (${oneLine(unit, 16)})`, "expected", "yours"],
    ...points.map(({ n, ms, expectedMs }) => [grouped(n), duration(expectedMs), duration(ms)]),
  ], [0, 1, 2]);
  const bars = points.map(({ ms, expectedMs }) => {
    const within = cells(Math.min(ms, expectedMs));
    return green("█".repeat(within)) + red("▒".repeat(cells(ms) - within));
  });
  return [`  ${dim(heading)}`, ...rows.map((row, i) => `  ${row}  ${bars[i]}`)];
}

/** The input, the answers, the place of an error, the prints and the lesson. */
export function details(report: Report, file: string | undefined, height: number = 12): string[] {
  const { counterexample, outline, error, prints, mistake, notes, shrunkFrom, curve } = report;
  const { input, expected, actual } = counterexample ?? {}, line = error?.line ?? curve?.line;
  const hasFailure = (counterexample ?? error) !== null;
  return flattened([
    outline ? [prose("input", outline), field("starts", input, 2)] : folded("input", input, height),
    shrunkFrom &&
    field("shrunk", `from ${shrunkFrom.name}, which had ${count(shrunkFrom.bytes, "byte")}`),
    (outline ? field : folded)("expected", expected, 4),
    hasFailure &&
    prose(counterexample ? "actual" : "error", (error?.message ?? actual) || "(nothing)"),
    prose("because", report.difference),
    prose("growth", report.growth),
    curve && prose("input", `the shape "${curve.shape}", at rising sizes`),
    !!line && file && `${dim("  at".padEnd(LABEL))}${file}:${line}`,
    curve && ["", chartLines(curve)],
    prose("follow-up", report.followUp && `If yours is not ${report.followUp} yet, try for that.`),
    error && prints.length < 400 ? prose("prints", prints) : field("prints", prints, height),
    mistake && ["", indented(`Likely mistake: ${mistake}`).map(bold)],
    hasFailure && notes.length > 0 && "",
    notes.flatMap((note) => note.split("\n")).flatMap((note) => indented(note).map(yellow)),
  ]);
}

/** Why the expected answer is right. */
export function sceneLines({ scene }: Judged): string[] {
  const options = { width: screenSize().columns - 2, height: 16, colour: useColour };
  const lines = scene ? sceneToText(scene, options) : [];
  return lines.length === 0 ? [] : ["", ...lines.map((line) => `  ${line}`.trimEnd())];
}

/** Flush left and never cut, so that it can be copied as it stands. */
export function pasteLines({ test, testFile }: Judged): string[] {
  return test ? ["", dim(`To paste into ${testFile}:`), ...test.trimEnd().split("\n")] : [];
}
