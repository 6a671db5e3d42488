/** A report as lines for a person. */
import { wrap } from "@shared/authoring/scene.ts";
import { count, excerpt, grouped, oneLine } from "@shared/authoring/text/text.ts";
import { duration } from "../system/amounts.ts";
import { bold, dim, green, red, screenSize, yellow } from "../system/terminal.ts";
import type { Report } from "../judge/report.ts";
import { chartLines } from "./growth_text.ts";

const LABEL = 12;

export function field(label: string, text: string, height: number): string[] {
  return excerpt(text, screenSize().columns - LABEL, height)
    .map((line, i) => (dim(`  ${i === 0 ? label : ""}`.padEnd(LABEL)) + line).trimEnd());
}

/** A long line goes on below, so that all of a short input can be read. */
export function folded(label: string, text: string, height: number): string[] {
  const line = new RegExp(`.{1,${screenSize().columns - LABEL}}`, "gu");
  return field(
    label,
    text.split("\n").flatMap((one) => one.match(line) ?? [""]).join("\n"),
    height,
  );
}

export function prose(label: string, text: string): string[] {
  const width = screenSize().columns - LABEL;
  return field(
    label,
    text.split("\n").flatMap((line) => line.length > width ? wrap(line, width) : [line]).join("\n"),
    10,
  );
}

export function headline(report: Report): string {
  const { problem, verdict, cases, passed, checked } = report;
  if (verdict === "too-slow") {
    const right = checked > 0 ? `right on ${count(checked, "case")}, but its` : "its";
    return `${red("✗ too-slow")}  ${problem}: ${right} time grows too fast`;
  }
  if (verdict !== "accepted") {
    const where = cases.length > 0
      ? `failed ${oneLine(cases.at(-1)!.name, 40)}${
        passed > 0 ? `, after ${count(passed, "case")} passed` : ""
      }`
      : "failed while loading";
    if (!report.doubtful) return `${red(`✗ ${verdict}`)}  ${problem}: ${where}`;
    return `${
      yellow(`? doubtful ${verdict}`)
    }  ${problem}: failed, but the statement may rule out this input or allow this answer`;
  }
  if (report.examplesOnly) {
    if (report.skipped > 0) {
      return `${yellow("? unchecked")}  ${problem}: the second solution answered too few inputs`;
    }
    // Only a problem that makes inputs can have run more cases than it checked.
    const more = passed > checked ? "use --against <file>" : "add a generator with stress";
    return `${
      yellow("? unchecked")
    }  ${problem}: only the examples' answers were checked. For more, ${more}`;
  }
  const answers = checked < passed ? ` (${grouped(checked)} with a known answer)` : "";
  const slowest = cases.reduce((most, { ms }) => Math.max(most, ms), 0);
  return `${green("✓ accepted")}  ${problem}: ${count(passed, "case")}${answers}, slowest ${
    duration(slowest)
  }`;
}

/** The input, the answers, the place of an error, the prints and the lesson. */
export function details(report: Report, file: string | undefined, height: number = 12): string[] {
  const { counterexample, outline, growth, difference, error, prints, mistake, notes } = report;
  const { shrunkFrom, curve, followUp } = report, line = error?.line ?? curve?.line;
  return [
    ...(outline ? [...prose("input", outline), ...field("starts", counterexample!.input, 2)] : []),
    ...(counterexample && !outline ? folded("input", counterexample.input, height) : []),
    ...(shrunkFrom
      ? field("shrunk", `from ${shrunkFrom.name}, which had ${count(shrunkFrom.bytes, "byte")}`, 1)
      : []),
    ...(counterexample ? (outline ? field : folded)("expected", counterexample.expected, 4) : []),
    ...(counterexample || error
      ? prose(
        counterexample ? "actual" : "error",
        (error?.message ?? counterexample!.actual) || "(nothing)",
      )
      : []),
    ...(difference ? prose("because", difference) : []),
    ...(growth ? prose("growth", growth) : []),
    ...(curve ? prose("input", `the shape "${curve.shape}", at rising sizes`) : []),
    ...(line && file ? [`${dim("  at".padEnd(LABEL))}${file}:${line}`] : []),
    ...(curve ? ["", ...chartLines(curve)] : []),
    ...(followUp ? prose("follow-up", `If yours is not ${followUp} yet, try for that.`) : []),
    ...(prints
      ? (error && prints.length < 400 ? prose("prints", prints) : field("prints", prints, height))
      : []),
    ...(mistake
      ? [
        "",
        ...wrap(`Likely mistake: ${mistake}`, screenSize().columns - 2).map((line) =>
          `  ${bold(line)}`
        ),
      ]
      : []),
    ...(notes.length > 0 && (counterexample || error) ? [""] : []),
    ...notes.flatMap((note) => note.split("\n")).flatMap((note) =>
      wrap(note, screenSize().columns - 2).map((line) => `  ${yellow(line)}`)
    ),
  ];
}
