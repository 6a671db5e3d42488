/** Which variables point into which arrays, going by how the source indexes them. */
import type { Value } from "../../languages/trace.ts";
import type { Moment } from "./moment.ts";

/** A binary search indexes with its middle alone, but its ends are what one wants to see. */
const MIDDLE = /^(m|mid|middle)$/, ENDS = "lo hi low high l r left right start end".split(" ");

export interface Pointers {
  /** For the first and the second index: each variable that serves as it, and its value. */
  axes: [Map<string, number>, Map<string, number>];
  /** The places that the line about to run names, such as "2,3". */
  used: Set<string>;
  /** The most indices that any subscript gives it. */
  depth: number;
}

/** The value of an index such as `i`, `j - 1` or `sum - coin`. NaN for anything harder. */
export function indexValue(index: string, variables: Map<string, Value>): number {
  const terms = index.replaceAll(" ", "").replace(/(\+\+|--)$/, "").split(/(?=[+-])/);
  return terms.reduce((sum, term) => {
    const name = term.replace(/^[+-]/, ""), value = /^\d+$/.test(name) ? name : variables.get(name);
    const number = typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : NaN;
    return sum + (term[0] === "-" ? -number : number);
  }, 0);
}

/** By the array's id, or a string's text. The innermost call that indexes it gives the pointers. */
export function pointersAt(moment: Moment, calls: number[]): Map<Value, Pointers> {
  const found = new Map<Value, Pointers>(), { step, trace } = moment;
  for (const call of calls.toReversed()) {
    const variables = new Map(moment.variables(call).map(({ name, value }) => [name, value]));
    const own = new Map<Value, Pointers>();
    for (const { line, name, indices } of trace.subscripts) {
      const target = variables.get(name);
      if (target === undefined) continue;
      const pointers = own.get(target) ??
        { axes: [new Map(), new Map()], used: new Set(), depth: 0 };
      own.set(target, pointers);
      pointers.depth = Math.max(pointers.depth, indices.length);
      for (const [axis, index] of indices.slice(0, 2).entries()) {
        // `i`, `i++` and `i - 1` all make `i` a pointer. A slice has one at each end.
        const names = index.split(":").map((end) =>
          end.replace(/^[+-]{2}| *[+-] *([+-]|\d+)$/, "")
        );
        if (MIDDLE.test(names[0])) names.push(...ENDS);
        for (const name of names.filter((name) => variables.has(name))) {
          const value = indexValue(name, variables);
          if (!Number.isNaN(value)) pointers.axes[axis].set(name, value);
        }
      }
      if (call === step.call && step.event !== "call" && line === step.line) {
        pointers.used.add(indices.map((index) => indexValue(index, variables)).join());
      }
    }
    for (const [target, pointers] of own) found.set(target, pointers);
  }
  return found;
}

/** The names that stand at one place of an axis. */
export function namesAt(axis: Map<string, number> | undefined, place: number): string {
  return [...axis ?? []].filter(([, value]) => value === place).map(([name]) => name).join(" ");
}
