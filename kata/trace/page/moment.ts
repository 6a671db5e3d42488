/** The state of a run at one step. */
import type { Step, Structure, Trace, Value } from "../../languages/trace.ts";
import { entriesIn, History, memberOf } from "./history.ts";

export interface Variable {
  /** Such as `count`, or `self.count`. */
  name: string;
  value: Value;
  changed: boolean;
}

export class Moment {
  readonly trace: Trace;
  readonly step: Step;

  constructor(readonly history: History, readonly index: number) {
    this.trace = history.trace;
    this.step = this.trace.steps[index];
  }

  static first(trace: Trace): Moment {
    return new Moment(new History(trace), 0);
  }

  at(index: number): Moment {
    return new Moment(this.history, Math.max(0, index));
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

  /** The index of a call's latest step. */
  stepIn(call: number): number {
    return this.trace.steps.findLastIndex((step, at) => at <= this.index && step.call === call);
  }

  structure(value: Value | undefined): Structure | undefined {
    return this.history.versionsOf(value).findLast(({ step }) => step <= this.index);
  }

  isNode(value: Value | undefined): boolean {
    return this.history.nodes.has(value!) && this.structure(value) !== undefined;
  }

  /** The members of an instance, such as `self`, count as variables. */
  variables(call: number): Variable[] {
    const { before } = this;
    const membersOf = (id: number, prefix: string, depth: number): Variable[] =>
      entriesIn(this.structure(id)!).flatMap(([key, value]) => {
        const inner = this.structure(value), name = `${prefix}${key}`;
        const isInstance = inner?.kind === "object" && inner.type !== "Object" &&
          !this.isNode(value);
        if (isInstance && depth < 2) return membersOf(value as number, `${name}.`, depth + 1);
        const old = before.structure(id), was = memberOf(old, String(key));
        return [{ name, value, changed: old !== undefined && was !== value }];
      });
    return membersOf(call, "", 0);
  }

  /** A node's own data, without its links. A flag is its name while it is true. */
  label(node: Value): string {
    const data = entriesIn(this.structure(node)!).filter(([, value]) =>
      typeof value === "string" && !/^(null|None|undefined|[fF]alse|"")$/.test(value)
    );
    return data.map(([key, value]) => /^[tT]rue$/.test(String(value)) ? key : value).join(" ")
      .replaceAll('"', "");
  }

  /** A value on one line. */
  text(value: Value, depth: number = 0): string {
    const structure = this.structure(value);
    if (!structure) return typeof value === "string" ? value : "…";
    if (this.isNode(value)) {
      return `${structure.type.replace(/^(Object|\w*dict|Map)$/, "node")}(${this.label(value)})`;
    }
    const { kind, keys, size } = structure, most = [12, 6, 3][depth] ?? 0;
    const parts = entriesIn(structure).slice(0, most).map(([key, item]) =>
      (keys ? `${this.text(key, depth + 1)}: ` : "") + this.text(item, depth + 1)
    );
    const [open, close] = keys || kind === "set" ? "{}" : kind === "tuple" ? "()" : "[]";
    return open + [...parts, ...size > parts.length ? ["…"] : []].join(", ") + close;
  }
}
