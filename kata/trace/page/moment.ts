/** The state of a run at one step. */
import type { Step, Structure, Trace, Value } from "../../languages/trace.ts";

/** The members that make an object a node of a list, a tree or a graph. */
export const LINKS = ["next", "left", "right", "children", "neighbors", "random", "prev"];

export interface Variable {
  /** Such as `count`, or `self.count`. */
  name: string;
  value: Value;
  changed: boolean;
}

/** For each structure, the steps at which it changed. */
export type Versions = Map<number, number[]>;

export function versionsOf({ steps }: Trace): Versions {
  const versions: Versions = new Map();
  for (const [index, { changes }] of steps.entries()) {
    for (const id of Object.keys(changes).map(Number)) {
      if (!versions.get(id)?.push(index)) versions.set(id, [index]);
    }
  }
  return versions;
}

/** Each item with its key, which for a list is its index. */
export function entriesIn({ keys, items }: Structure): [Value, Value][] {
  return items.map((item, i) => [keys?.[i] ?? String(i), item]);
}

export function memberOf(structure: Structure | undefined, name: string): Value | undefined {
  return structure?.items[structure.keys?.indexOf(name) ?? -1];
}

export function isNode(structure: Structure | undefined): boolean {
  if (structure?.kind !== "object") return false;
  // An interval's `left` and `right` are numbers, and a table of counts may have the key "next".
  return LINKS.map((name) => memberOf(structure, name))
    .some((link) => typeof link === "number" || link === "null" || link === "None");
}

export class Moment {
  readonly step: Step;

  constructor(readonly trace: Trace, readonly versions: Versions, readonly index: number) {
    this.step = trace.steps[index];
  }

  at(index: number): Moment {
    return new Moment(this.trace, this.versions, Math.max(0, index));
  }

  get before(): Moment {
    return this.at(this.index - 1);
  }

  /** The calls that have not returned, the running one first. */
  get stack(): number[] {
    const stack = [this.step.call];
    for (const call of stack) {
      const { parent } = this.trace.calls[call];
      if (parent !== null && parent < call) stack.push(parent);
    }
    return stack;
  }

  structure(value: Value | undefined): Structure | undefined {
    if (typeof value !== "number") return undefined;
    const index = this.versions.get(value)?.findLast((index) => index <= this.index);
    return index === undefined ? undefined : this.trace.steps[index].changes[value];
  }

  /** The members of an instance, such as `self`, count as variables. */
  variables(call: number): Variable[] {
    const { before } = this;
    const membersOf = (id: number, prefix: string, depth: number): Variable[] =>
      entriesIn(this.structure(id)!).flatMap(([key, value]) => {
        const inner = this.structure(value), name = `${prefix}${key}`;
        const isInstance = inner?.kind === "object" && inner.type !== "Object" &&
          (!isNode(inner) || /^(this|self)$/.test(name) && !memberOf(inner, "val"));
        if (isInstance && depth < 2) return membersOf(value as number, `${name}.`, depth + 1);
        const old = before.structure(id), was = memberOf(old, String(key));
        return [{ name, value, changed: old !== undefined && was !== value }];
      });
    return membersOf(call, "", 0);
  }

  /** A node's own data, without its links. A flag is its name while it is true. */
  label(node: Structure): string {
    const data = entriesIn(node).filter(([key, value]) =>
      typeof value === "string" && !LINKS.includes(String(key)) &&
      !/^(null|None|undefined|[fF]alse|"")$/.test(value)
    );
    return data.map(([key, value]) => /^[tT]rue$/.test(String(value)) ? key : value).join(" ");
  }

  /** A value on one line. */
  text(value: Value, depth: number = 0): string {
    const structure = this.structure(value);
    if (!structure) return typeof value === "string" ? value : "…";
    if (isNode(structure)) {
      return `${structure.type.replace(/^Object$/, "node")}(${this.label(structure)})`;
    }
    const { kind, keys, size } = structure, most = [12, 6, 3][depth] ?? 0;
    const parts = entriesIn(structure).slice(0, most).map(([key, item]) =>
      (keys ? `${this.text(key, depth + 1)}: ` : "") + this.text(item, depth + 1)
    );
    const [open, close] = keys || kind === "set" ? "{}" : kind === "tuple" ? "()" : "[]";
    return open + [...parts, ...size > parts.length ? ["…"] : []].join(", ") + close;
  }
}
