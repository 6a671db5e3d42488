/** The call stack, and the tree of calls. */
import { classes, type Html, tag } from "@shared/authoring/drawing/markup.ts";
import type { Value } from "../../languages/trace.ts";
import { memberOf } from "./history.ts";
import type { Moment } from "./moment.ts";

const STACK_ROWS = 8;

export interface CallRow {
  /** With the arguments as they were at its start. */
  text: string;
  depth: number;
  firstStep: number;
  lastStep: number;
  /** What it returned or threw. */
  ending?: string;
  /** How many earlier calls of a recursive function had the same arguments. */
  repeats: number;
  isRecursive: boolean;
}

/** By the id of the call, in the order in which they began. */
export function callRows(start: Moment): Map<number, CallRow> {
  const { steps, calls } = start.trace, rows = new Map<number, CallRow>();
  const seen = new Map<string, number>(), memos = new Map<Value, boolean>();
  const functionOf = (call: number): string => `${calls[call].name} ${calls[call].lines}`;

  /** Equal for equal contents. A node is equal only to itself, and so is a memo as it fills. */
  function keyOf(moment: Moment, value: Value, depth: number = 0): unknown {
    const structure = moment.structure(value);
    if (!structure || moment.isNode(value) || depth > 2) return value;
    if (!memos.has(value)) memos.set(value, start.history.onlyGains(value));
    if (memos.get(value)) return value;
    return [...structure.keys ?? [], ...structure.items].map((item) =>
      keyOf(moment, item, depth + 1)
    );
  }

  function rowAt(moment: Moment): CallRow {
    const [call, ...callers] = moment.stack, { name, parameters, lines } = calls[call];
    const membersNamed = (names: string[]): Value[] =>
      names.flatMap((name) => memberOf(moment.structure(call), name) ?? []);
    const args = membersNamed(parameters);
    // A method also depends on its object, and an inner function on the call that made it.
    const maker = callers.find((caller) =>
      calls[caller].lines[0] < lines[0] && lines[0] <= calls[caller].lines[1]
    );
    const context = [functionOf(call), maker, membersNamed(["this", "self"])];
    // A backtracked path counts too, although it may be no argument.
    const shared = moment.variables(call).map(({ value }) => value)
      .filter((value) => typeof value === "number" && !moment.isNode(value));
    const key = JSON.stringify([context, [...args, ...shared].map((arg) => keyOf(moment, arg))]);
    const repeats = seen.get(key) ?? 0;
    // Each missing child of a tree is a place of its own.
    const isLeaf = args.some((arg) => arg === "null" || arg === "None");
    if (args.length > 0 && name !== "callback" && !isLeaf) seen.set(key, repeats + 1);
    const texts = args.map((arg) => moment.text(arg, 1).replace(/^(.{23})..+/, "$1…"));
    return {
      text: `${name}(${texts.join(", ")})`,
      depth: callers.length,
      firstStep: moment.index,
      lastStep: moment.index,
      repeats,
      isRecursive: callers.some((caller) => functionOf(caller) === functionOf(call)),
    };
  }

  for (const [index, { event, call, value }] of steps.entries()) {
    const moment = start.at(index);
    if (event === "call") rows.set(call, rowAt(moment));
    const ending = event === "throw"
      ? "threw"
      : event === "return"
      ? moment.text(value!, 1)
      : undefined;
    Object.assign(rows.get(call)!, { lastStep: index, ending });
  }
  const recursive = new Set(
    [...rows].flatMap(([call, row]) => row.isRecursive ? functionOf(call) : []),
  );
  for (const [call, row] of rows) if (!recursive.has(functionOf(call))) row.repeats = 0;
  return rows;
}

export function drawStack(moment: Moment, rows: Map<number, CallRow>): Html {
  const { stack, trace } = moment, rest = stack.length - STACK_ROWS;
  const items = stack.slice(0, STACK_ROWS).map((call, i) => {
    const at = moment.stepIn(call);
    return tag(`li${classes({ current: i === 0 })}`, [
      rows.get(call)!.text,
      tag("small", `line ${trace.steps[at].line}`),
    ], { "data-step": at });
  });
  return tag("ol", [items, rest > 0 && tag("li", tag("small", `and ${rest} more`))]);
}

/** Every call of the run, with those still to come faint. Undefined if no function calls itself. */
export function drawCallTree(
  { index, step, trace }: Moment,
  rows: Map<number, CallRow>,
): Html | undefined {
  if (!rows.values().some((row) => row.isRecursive)) return undefined;
  const items = [...rows].map(([call, { depth, text, firstStep, lastStep, ending, repeats }]) => {
    const states = { current: call === step.call, repeated: repeats > 0, later: firstStep > index };
    return tag(`li${classes(states)}`, [
      tag("span.indent", "│ ".repeat(depth)),
      text,
      lastStep <= index && ending !== undefined && ` → ${ending}`,
      trace.calls[call].cached
        ? tag("small", "cached")
        : repeats > 0 && tag("small", `repeat ${repeats}`),
    ], { "data-step": firstStep });
  });
  return tag("ol", items);
}
