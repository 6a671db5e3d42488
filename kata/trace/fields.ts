/** A run's input, answers and prints as HTML, for a trace file and for the workbench. */
import { type Content, tag } from "@shared/authoring/drawing/markup.ts";
import { printable } from "@shared/authoring/text/text.ts";
import type { Run, TracedRun } from "./run.ts";

export type Tone = "good" | "bad" | "warn";
type Text = string | null | undefined | false;

/** In characters: the most that a field shows, and the most with which it stands beside another. */
const LONGEST = 5000, SHORT = 40;

/** Nothing, if it has no text. */
export function field(label: string, text: Text, tone: Tone | "" = ""): Content {
  const shown = printable((text || "").slice(0, LONGEST)).trimEnd();
  if (!text || !shown) return false;
  return tag(text.length > SHORT ? "div.whole" : "div.grow", [
    tag("h3.caption", printable(label)),
    tag("pre", text.length > LONGEST ? `${shown}…` : shown, { class: tone }),
  ]);
}

export function notes(...texts: Text[]): Content {
  return texts.map((text) => !!text && tag("p.whole", printable(text)));
}

export function runFields(run: Run, tone: Tone): Content {
  const { input, expected, actual, difference, error, prints } = run;
  const own = error
    ? field(error.line ? `Error at line ${error.line}` : "Error", error.message, "bad")
    : field("Actual", actual || "(nothing)", tone);
  return [
    [field("Input", input), field("Expected", expected, "good"), own, field("Prints", prints)],
    notes(difference),
  ];
}

/** The result of the run that was not traced, and how the traced one differs from it. */
export function endingFields({ trace, ...run }: TracedRun): Content {
  const differs = !trace.cut && (trace.answer ?? null) !== run.actual;
  return [
    runFields(run, run.verdict === "accepted" ? "good" : "bad"),
    notes(trace.cut && "This is how the whole run ended, after the last step here."),
    differs && [
      field("The traced run ended differently", trace.answer ?? "(no answer)"),
      notes("Does the solution depend on chance, on the time or on an earlier call?"),
    ],
  ];
}
