/**
 * A copy of a solution that counts how often it enters each block, or times each statement. V8's own
 * coverage takes 0.4 ms to read, turns the optimiser off, and cannot stop a run after so many steps.
 */
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { type AnyNode, childrenOf, spliced } from "@shared/authoring/loading/syntax.ts";
import type { Block } from "../../runners/runner.ts";

/** A copy that counts throws once one input has taken more than `stepCap` steps. */
export type Measure = { stepCap: number } | "time";

export interface Instrumented {
  sites: Block[];
  /** JavaScript. */
  source: string;
}

const STATEMENTS: Record<string, string[]> = {
  IfStatement: ["consequent", "alternate"],
  ForStatement: ["body"],
  ForInStatement: ["body"],
  ForOfStatement: ["body"],
  WhileStatement: ["body"],
  DoWhileStatement: ["body"],
};
const EXPRESSIONS: Record<string, string[]> = {
  ConditionalExpression: ["consequent", "alternate"],
  LogicalExpression: ["right"],
};

/** On one line, before the code. A function is hoisted, so the order of imports does not matter. */
function prelude(sites: number, measure: Measure): string {
  const atSite = measure === "time"
    ? "const now = performance.now(); if (__steps++) __counts[__site] += now - __since; __site = site; __since = now;"
    : `__counts[site]++; if (++__steps > ${measure.stepCap}) throw new Error("Step cap");`;
  const take = `${measure === "time" ? "__at(0);" : ""} ` +
    "const counts = Array.from(__counts); __counts.fill(0); __steps = 0; return counts;";
  return `var __counts = new Float64Array(${sites}), __steps = 0, __site, __since; ` +
    `function __at(site) { ${atSite} } globalThis.__kata = { take() { ${take} } }; `;
}

/** Nothing, if the source does not parse. */
export function instrument(typeScript: string, measure: Measure): Instrumented | undefined {
  const { parsed } = outlineOf(typeScript.replace(/^\ufeff?#!.*/, ""));
  if (!parsed) return undefined;
  const { code, samePlaces, tree } = parsed;
  const sites: Block[] = [], insertions: [{ start: number; end: number }, string][] = [];
  let reached = 0;

  function insert(at: number, text: string): void {
    insertions.push([{ start: at, end: at }, text]);
    reached = at;
  }

  /** A block that only throws is a guard, which is meant to stay unreached. */
  function counter(statements: AnyNode[] = []): string {
    const worthy = samePlaces && statements.length > 0 && statements[0].type !== "ThrowStatement";
    const lines: Block["lines"] = worthy
      ? [statements[0].loc!.start.line, statements.at(-1)!.loc!.end.line]
      : undefined;
    return `__at(${sites.push({ lines }) - 1})`;
  }

  function visitCounted(node: AnyNode, isStatement: boolean): void {
    if (node.type === "BlockStatement") {
      insert(node.start + 1, `${counter(node.body)};`);
      return visit(node);
    }
    insert(
      node.start,
      isStatement ? `{${counter([node])};` : `(${counter(measure === "time" ? [node] : [])}, `,
    );
    visit(node);
    insert(node.end, isStatement ? "}" : ")");
  }

  function visit(node: AnyNode): void {
    for (const [key, child] of childrenOf(node)) {
      if (child.start < reached) continue; // A shorthand property stands twice.
      if (node.type === "SwitchCase" && child === node.consequent[0]) {
        insert(child.start, `${counter(node.consequent)};`);
      }
      if (measure === "time" && node.type === "BlockStatement") {
        insert(child.start, `;${counter([child])};`);
      }
      if (STATEMENTS[node.type]?.includes(key)) visitCounted(child, true);
      else if (EXPRESSIONS[node.type]?.includes(key) || (key === "body" && "params" in node)) {
        visitCounted(child, false);
      } else visit(child);
    }
  }

  visit(tree);
  return { sites, source: prelude(sites.length, measure) + spliced(code, insertions) };
}
