/** A trace as one HTML file, which needs nothing else. */
import { createHash } from "node:crypto";
import { stripTypeScriptTypes } from "node:module";
import { count, printable } from "@shared/authoring/text/text.ts";
import { type Step, type Trace, TRACE_LIMITS } from "../languages/trace.ts";
import { classes, type Content, Html, tag } from "./page/html.ts";

/** How every page begins, by which an earlier one is known and may be replaced. */
export const PAGE_START = '<!doctype html>\n<html lang="en" data-kata-trace>';

/** Each after those that it imports. They become one script, so their names must not clash. */
const SCRIPTS =
  "html.ts moment.ts pointers.ts containers.ts nodes.ts variables.ts calls.ts player.js";
const SHOWN_CHARACTERS = 5000;

/** What the page says besides the steps. The result is that of a run that was not traced. */
export interface Summary {
  title: string;
  fileName: string;
  inputName: string;
  input: string;
  verdict: string;
  answer?: string;
  expected?: string;
  difference?: string;
  error?: { message: string; line?: number };
  prints?: string;
}

const partText = (name: string): string =>
  Deno.readTextFileSync(new URL(`page/${name}`, import.meta.url)).replaceAll("\r", "");

function script(): string {
  return SCRIPTS.split(" ").map((name) =>
    stripTypeScriptTypes(partText(name).replace(/^import [^;]*;$/gm, ""), { mode: "transform" })
  ).join("\n");
}

/** A throw that nothing catches passes through every caller. The trace ends where it began. */
function upToThrow(steps: Step[]): Step[] {
  return steps.slice(0, steps.findLastIndex(({ event }) => event !== "throw") + 2);
}

export function cutNotice({ cut, steps }: Trace): string | undefined {
  if (!cut) return undefined;
  const reason = cut === "steps"
    ? "the most that a trace holds"
    : `short of the usual ${
      count(TRACE_LIMITS.steps, "step")
    }, because its values are large or its calls go deep`;
  return `The trace is cut at ${
    count(steps.length, "step")
  }, ${reason}. A smaller input shows more.`;
}

function block(text: string): Html {
  const rest = text.length > SHOWN_CHARACTERS ? "…" : "";
  return tag("pre", printable(text.slice(0, SHOWN_CHARACTERS)).trimEnd() + rest);
}

function ending(trace: Trace, { answer, expected, difference, error, prints }: Summary): Content {
  const titled = (title: string, text: string): Html => tag("div", [tag("h2", title), block(text)]);
  const differs = !trace.cut && trace.answer !== answer;
  return [
    tag("div.answers", [
      error
        ? titled(error.line ? `Error at line ${error.line}` : "Error", error.message)
        : titled("Your answer", answer ?? ""),
      titled("Expected", expected ?? "(not known)"),
    ]),
    difference && tag("p", printable(difference)),
    trace.cut && tag("p", "This is how the whole run ended, after the last step here."),
    differs && [
      titled("The traced run ended differently", trace.answer ?? "(no answer)"),
      tag("p", "Does the solution depend on chance, on the time or on an earlier call?"),
    ],
    prints && titled("Prints", prints),
  ];
}

function controls(stepCount: number): Html {
  const button = (id: string, text: string, title: string): Html =>
    tag("button", text, { id, title, "aria-label": title });
  return tag("nav", [
    button("first", "|‹", "First step (Home)"),
    button("back", "‹", "Back (Left arrow)"),
    button("play", "Play", "Play or pause (Space)"),
    button("forward", "›", "Forward (Right arrow)"),
    button("last", "›|", "Last step (End)"),
    new Html(`<input id="slider" type="range" max="${stepCount - 1}" aria-label="Step">`),
    tag("span", [], { id: "count" }),
    tag("p", [], { id: "event", "aria-live": "polite" }),
  ]);
}

/** The trace must have a step. */
export function tracePage(trace: Trace, summary: Summary): string {
  const { title, fileName, inputName, input, verdict, expected } = summary;
  const { source, calls, subscripts } = trace, steps = upToThrow(trace.steps);
  const panel = (selector: string, heading: string, id: string): Html =>
    tag(selector, [tag("h2", heading), tag("div", [], { id })]);
  const lines = source.trimEnd().split(/\r\n?|\n/)
    .map((line, i) => tag("li", printable(line), { "data-line": i + 1 }));
  const bad = verdict !== "accepted", good = !bad && expected !== undefined;
  const data = JSON.stringify({ steps, calls, subscripts }).replaceAll("<", "\\u003c");
  const code = script(), hash = createHash("sha256").update(code).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;

  const body = tag("body", [
    tag("header", [
      tag("h1", [
        `${printable(title)} `,
        tag(`span${classes({ bad, good })}`, bad ? `✗ ${verdict}` : good ? "✓ right" : ""),
      ]),
      tag("small", printable(inputName)),
      block(input),
      trace.cut && tag("p.bad", cutNotice(trace), { id: "cut" }),
    ]),
    controls(steps.length),
    tag("main", [
      tag("section", ending(trace, summary), { id: "ending", hidden: "" }),
      tag("div", [
        tag("section", [tag("h2", printable(fileName)), tag("ol", lines, { id: "source" })]),
        panel("section.calls", "Call stack", "stack"),
      ]),
      tag("div", [
        panel("section", "Variables", "variables"),
        panel(
          "section.calls",
          "Tree of calls. A repeat has the arguments of an earlier call",
          "tree",
        ),
      ]),
    ]),
    tag(
      "footer",
      "Keys: ← → step, Space plays, Home and End. Click a line or a call to go to it. " +
        "Yellow has just changed, and a blue frame is a cell that the line uses.",
    ),
    tag("script", new Html(data), { id: "trace", type: "application/json" }),
    tag("script", new Html(code), { type: "module" }),
  ]);
  return [
    PAGE_START,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    tag("title", `Trace of ${printable(title)}`).text,
    tag("style", new Html(partText("style.css"))).text,
    body.text,
    "</html>\n",
  ].join("\n");
}
