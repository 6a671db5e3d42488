/** The call stack, and the tree of calls. */
import type { Value } from "../../languages/trace.ts";
import { classes, type Html, tag } from "./html.ts";
import { isNode, memberOf, type Moment } from "./moment.ts";

const STACK_ROWS = 8;

export interface CallRow {
  /** With the arguments as they were at its start. */
  text: string;
  depth: number;
  firstStep: number;
  lastStep: number;
  /** What it returned or threw. */
  ending?: string;
  /** How many earlier calls had the same arguments. */
  repeats: number;
  /** Where its function begins, since two functions may have one name. */
  line: number;
  isRecursive: boolean;
}

/** Equal for equal contents. A node is equal only to itself. */
function argumentKey(moment: Moment, value: Value, depth: number = 0): unknown {
  const structure = moment.structure(value);
  if (!structure || isNode(structure) || depth > 2) return value;
  return [...structure.keys ?? [], ...structure.items].map((item) =>
    argumentKey(moment, item, depth + 1)
  );
}

/** By the id of the call, in the order in which they began. */
export function callRows(start: Moment): Map<number, CallRow> {
  const { steps, calls } = start.trace, rows = new Map<number, CallRow>();
  const seen = new Map<string, number>();
  for (const [index, { event, line, call, value }] of steps.entries()) {
    const moment = start.at(index), { name, parameters } = calls[call];
    if (event === "call") {
      const args = parameters.flatMap((name) => memberOf(moment.structure(call), name) ?? []);
      const key = JSON.stringify([name, line, args.map((arg) => argumentKey(moment, arg))]);
      const callers = moment.stack.slice(1), repeats = seen.get(key) ?? 0;
      const texts = args.map((arg) => moment.text(arg, 1).replace(/^(.{23})..+/, "$1…"));
      rows.set(call, {
        text: `${name}(${texts.join(", ")})`,
        depth: callers.length,
        firstStep: index,
        lastStep: index,
        repeats: args.length > 0 ? repeats : 0,
        line,
        isRecursive: callers.some((caller) =>
          calls[caller].name === name && rows.get(caller)!.line === line
        ),
      });
      seen.set(key, repeats + 1);
    }
    const ending = value === undefined
      ? undefined
      : event === "throw"
      ? "threw"
      : moment.text(value, 1);
    Object.assign(rows.get(call)!, { lastStep: index, ending });
  }
  return rows;
}

export function drawStack({ stack, trace, index }: Moment, rows: Map<number, CallRow>): Html {
  const items = stack.slice(0, STACK_ROWS).map((call, i) => {
    const at = trace.steps.findLastIndex((step, at) => at <= index && step.call === call);
    return tag(`li${classes({ current: i === 0 })}`, [
      rows.get(call)!.text,
      tag("small", `line ${trace.steps[at].line}`),
    ], { "data-step": at });
  });
  const rest = stack.length - STACK_ROWS;
  return tag("ol", [items, rest > 0 && tag("li", tag("small", `and ${rest} more`))]);
}

/** The calls so far. Undefined if no function calls itself. */
export function drawCallTree(
  { index, step }: Moment,
  rows: Map<number, CallRow>,
): Html | undefined {
  const recursive = [...rows.values()].filter((row) => row.isRecursive);
  if (recursive.length === 0) return undefined;
  const lines = new Set(recursive.map(({ line }) => line));
  const items = [...rows].filter(([, row]) => row.firstStep <= index).map(([call, row]) => {
    const repeated = row.repeats > 0 && lines.has(row.line);
    return tag(`li${classes({ current: call === step.call, repeated })}`, [
      tag("span.indent", "│ ".repeat(row.depth)),
      row.text,
      row.lastStep <= index && row.ending !== undefined && ` → ${row.ending}`,
      repeated && tag("small", `repeat ${row.repeats}`),
    ], { "data-step": row.firstStep });
  });
  return tag("ol", items);
}
