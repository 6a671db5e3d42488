/** Which variables point into which containers, and which cells a step reads and writes. */
import type { Cell } from "@shared/authoring/drawing/figure.ts";
import type { Subscript, Value } from "../../languages/trace.ts";
import type { Moment, Variable } from "./moment.ts";

/** A binary search indexes with its middle alone, but its ends are what one wants to see. */
const MIDDLE = /^(m|mid|middle)$/, ENDS = "lo hi low high l r left right start end".split(" ");
/** Likewise `nr` or `next_row` is a neighbour of `r` or `row`. */
const NEIGHBOUR = /^(?:n|new_?|next_?)([rcijxy]|row|col)$/i;

export interface Pointers {
  /** For the first and the second index: each variable that serves as it, and its value. */
  axes: [Map<string, number>, Map<string, number>];
  /** The most indices that any subscript gives it. */
  depth: number;
}

/** A structure is itself under any name. Two strings with the same text are still two. */
export function identityOf({ name, value }: Pick<Variable, "name" | "value">): Value {
  return typeof value === "number" ? value : `${name} ${value}`;
}

/** The subscripts that any call of the same function evaluates. */
function subscriptsOf({ trace }: Moment, call: number): Subscript[] {
  const { name, lines: [first] } = trace.calls[call], numbers = new Set<number>();
  for (const step of trace.steps) {
    const other = trace.calls[step.call];
    if (other.name !== name || other.lines[0] !== first) continue;
    for (const { subscript } of step.accesses ?? []) numbers.add(subscript);
  }
  return [...numbers].map((number) => trace.subscripts[number]);
}

/** `i`, `i++` and `i - 1` all make `i` a pointer. A slice has one at each end. */
function pointerNames(index: string): string[] {
  const names = index.split(":").map((end) => end.replace(/^[+-]{2}| *[+-] *([+-]|\d+)$/, ""));
  const origin = NEIGHBOUR.exec(names[0])?.[1].toLowerCase();
  return [...names, ...MIDDLE.test(names[0]) ? ENDS : [], ...origin ? [origin] : []];
}

/** By `identityOf` the container. The innermost call that indexes it gives the pointers. */
export function pointersAt(moment: Moment, calls: number[]): Map<Value, Pointers> {
  const found = new Map<Value, Pointers>();
  for (const call of calls.toReversed()) {
    const variables = new Map(moment.variables(call).map(({ name, value }) => [name, value]));
    const { line } = moment.trace.steps[moment.stepIn(call)], own = new Map<Value, Pointers>();
    for (const { name, indices, loops } of subscriptsOf(moment, call)) {
      if (!variables.has(name)) continue;
      const target = identityOf({ name, value: variables.get(name)! });
      const pointers = own.get(target) ?? { axes: [new Map(), new Map()], depth: 0 };
      own.set(target, pointers);
      pointers.depth = Math.max(pointers.depth, indices.length);
      for (const [axis, index] of indices.slice(0, 2).entries()) {
        for (const pointer of pointerNames(index)) {
          // Once its loop has ended, a variable is left over, or serves another loop.
          const [first, last] = Object.hasOwn(loops, pointer) ? loops[pointer] : [line, line];
          const value = variables.get(pointer), isLive = first <= line && line <= last;
          if (isLive && typeof value === "string" && /^-?\d+$/.test(value)) {
            pointers.axes[axis].set(pointer, Number(value));
          }
        }
      }
    }
    for (const [target, pointers] of own) found.set(target, pointers);
  }
  return found;
}

/** What the step does with the place `path` of a container. `sizes` has the length along each index. */
export function accessTo(
  { step, trace }: Moment,
  identity: Value,
  path: string[],
  sizes: number[],
): Cell["access"] {
  const uses = (step.accesses ?? []).flatMap(({ subscript, target, at }) => {
    const { name, use, wraps } = trace.subscripts[subscript];
    const isThere = (place: string, i: number): boolean =>
      at[i] === place || `"${place}"` === at[i] || wraps && `${+place - sizes[i]}` === at[i];
    return identityOf({ name, value: target }) === identity && path.every(isThere) ? [use] : [];
  });
  return (["written", "read"] as const).find((use) => uses.includes(use));
}
