/** All that the player shows of one step. */
import { type Html, tag } from "@shared/authoring/drawing/markup.ts";
import { type CallRow, drawCallTree, drawStack } from "./calls.ts";
import type { Moment } from "./moment.ts";
import { drawVariables } from "./variables.ts";

export function eventText(moment: Moment, rows: Map<number, CallRow>): string {
  const { event, line, call, value } = moment.step, { name, cached } = moment.trace.calls[call];
  if (event === "line") return `Line ${line} is next`;
  if (event === "call") return `Calls ${rows.get(call)!.text}`;
  if (event === "throw") return `Line ${line} throws ${value}`;
  return `${name} returns ${moment.text(value!)}${cached ? " from its cache" : ""}`;
}

export function drawStep(moment: Moment, rows: Map<number, CallRow>): Html {
  const list = (name: string, title: string, items?: Html): Html | undefined =>
    items &&
    tag(`section.${name}`, [
      tag("h2.caption", title),
      tag("div", items, { "data-scrolls": title }),
    ]);
  return tag("div.side-by-side", [
    tag("section.values.wide", [tag("h2.caption", "Variables"), drawVariables(moment)]),
    tag("div.column", [
      list("callers", "Call stack", drawStack(moment, rows)),
      list("tree", "Tree of calls", drawCallTree(moment, rows)),
    ]),
  ]);
}
