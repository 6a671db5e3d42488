/**
 * A copy of a solution that counts how often it enters each block. V8's own coverage would do, but
 * it takes 0.4 ms to read, turns the optimiser off, and cannot stop a run after so many steps.
 */
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { type AnyNode, childrenOf } from "@shared/authoring/loading/syntax.ts";
import type { Block } from "../../runners/runner.ts";

export interface Instrumented {
  sites: Block[];
  /** JavaScript, which throws once one input has taken more than `cap` steps. */
  source(cap: number): string;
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
function prelude(sites: number, cap: number): string {
  return `var __counts = new Float64Array(${sites}), __steps = 0; ` +
    `function __at(site) { __counts[site]++; if (++__steps > ${cap}) throw new Error("Step cap"); } ` +
    "globalThis.__kata = { take() { const counts = Array.from(__counts); __counts.fill(0); __steps = 0; return counts; } }; ";
}

/** Nothing, if the source does not parse. */
export function instrument(typeScript: string): Instrumented | undefined {
  const { parsed } = outlineOf(typeScript.replace(/^\ufeff?#!.*/, ""));
  if (!parsed) return undefined;
  const { code, samePlaces, tree } = parsed;
  const sites: Block[] = [], pieces: string[] = [];
  let copied = 0;

  function insert(at: number, text: string): void {
    pieces.push(code.slice(copied, at), text);
    copied = at;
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
    insert(node.start, isStatement ? `{${counter([node])};` : `(${counter()}, `);
    visit(node);
    insert(node.end, isStatement ? "}" : ")");
  }

  function visit(node: AnyNode): void {
    for (const [key, child] of childrenOf(node)) {
      if (child.start < copied) continue; // A shorthand property stands twice.
      if (node.type === "SwitchCase" && child === node.consequent[0]) {
        insert(child.start, `${counter(node.consequent)};`);
      }
      if (STATEMENTS[node.type]?.includes(key)) visitCounted(child, true);
      else if (EXPRESSIONS[node.type]?.includes(key) || (key === "body" && "params" in node)) {
        visitCounted(child, false);
      } else visit(child);
    }
  }

  visit(tree);
  const counted = pieces.join("") + code.slice(copied);
  return { sites, source: (cap) => prelude(sites.length, cap) + counted };
}
