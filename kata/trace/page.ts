/** A trace as one HTML file, which needs nothing else. */
import { createHash } from "node:crypto";
import { stripTypeScriptTypes } from "node:module";
import { classes, Html, tag } from "@shared/authoring/drawing/markup.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { endingFields, field } from "./fields.ts";
import { cutNotice, type TracedRun } from "./run.ts";

/** How every page begins, by which an earlier one is known and may be replaced. */
export const PAGE_START = '<!doctype html>\n<html lang="en" data-kata-trace>';

const STYLES = [
  ...["base", "player", "page"].map((name) => `./page/${name}.css`),
  "@shared/authoring/drawing/drawing.css",
];
const IMPORT = /^import (?!type )[^;]*"([^"]+)";$/gm;

const textAt = (url: string): string => Deno.readTextFileSync(new URL(url)).replaceAll("\r", "");

/** A module after those that it imports, as one script. Their names must not clash. */
function script(url: string, included: Set<string> = new Set()): string {
  if (included.has(url)) return "";
  included.add(url);
  const source = textAt(url);
  const imported = [...source.matchAll(IMPORT)].map(([, path]) =>
    script(path[0] === "." ? new URL(path, url).href : import.meta.resolve(path), included)
  );
  const code = stripTypeScriptTypes(source.replace(IMPORT, ""), { mode: "transform" });
  return [...imported, code].join("\n");
}

export function tracePage(run: TracedRun): string {
  const { trace, title, fileName, name, input, verdict, expected } = run;
  const { source, ...played } = trace, ending = endingFields({ ...run, input: undefined });
  const lines = source.trimEnd().split(/\r\n?|\n/)
    .map((line, i) => tag("li", printable(line), { "data-line": i + 1 }));
  const bad = verdict !== "accepted", good = !bad && expected !== null;
  const data = JSON.stringify(played).replaceAll("<", "\\u003c");
  const code = script(import.meta.resolve("./page/main.js"));
  const hash = createHash("sha256").update(code).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;

  const body = tag("body.column", [
    tag("header", [
      tag("h1", [
        `${printable(title)} `,
        tag(`span${classes({ bad, good })}`, bad ? `✗ ${verdict}` : good ? "✓ right" : ""),
      ]),
      tag("div.fields", field(name, input)),
      trace.cut && tag("p.bad", cutNotice(trace)),
    ]),
    tag("main.side-by-side", [
      tag("section.card", [
        tag("h2.caption", printable(fileName)),
        tag("ol", lines, { id: "source" }),
      ]),
      tag("section.card.wide", [], { id: "player" }),
    ]),
    tag("section.card.fields.row", ending, { id: "ending", hidden: "" }),
    tag("script", new Html(data), { id: "trace", type: "application/json" }),
    tag("script", new Html(code), { type: "module" }),
  ]);
  return [
    PAGE_START,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    tag("title", `Trace of ${printable(title)}`).text,
    tag("style", new Html(STYLES.map((path) => textAt(import.meta.resolve(path))).join(""))).text,
    body.text,
    "</html>\n",
  ].join("\n");
}
