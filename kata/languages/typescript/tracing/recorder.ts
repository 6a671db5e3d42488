/**
 * Notes the steps of a rewritten solution, which calls it as `__trace`. `createRecorder` reaches
 * the sandbox as text, so it may use only the globals and the two functions of `structures.ts`.
 */
import type { Access, Recording, Step, TracedCall, TraceLimits, Value } from "../../trace.ts";
import { type Contents, contentsOf, plainText } from "./structures.ts";

/** For every name that a function mentions, a way to read it at one line. One out of scope throws. */
type Readers = Record<string, () => unknown>;

/** A call that is running. The rewritten code knows it as `__call`, and sets its `result`. */
interface Frame {
  id: number;
  parent?: Frame;
  line: number;
  readers: Readers;
  /** Its latest step, and by subscript, the access whose indices are being worked out. */
  step?: Step;
  open: Access[];
  result?: unknown;
  hasThrown?: boolean;
}

export function createRecorder(limits: TraceLimits) {
  const recording: Recording = { steps: [], calls: {} };
  const ids = new WeakMap<object, number>(), lastJson = new Map<number, string>();
  const classes: ((instance: object) => Record<string, unknown>)[] = [];
  const builtIns = new Set(Object.getOwnPropertyNames(globalThis));
  let current: Frame | undefined, isOn = false, nextId = 0, characters = 0;

  function attempt<T>(read: () => T): T[] {
    try {
      return [read()];
    } catch {
      return [];
    }
  }

  function isVariable([name, value]: [string, unknown]): boolean {
    const isBuiltIn = builtIns.has(name) && Object.is(value, Reflect.get(globalThis, name));
    return typeof value !== "function" && value !== globalThis && !isBuiltIn &&
      (name !== "this" || value !== undefined);
  }

  /** An object that no step has seen has no id yet. */
  function known(value: unknown): Value {
    if (typeof value !== "object" || value === null) return plainText(value, limits.items);
    return ids.get(value) ?? "…";
  }

  /** Reads all that the calls on the stack can reach, and keeps what has changed. */
  function snapshot(frame: Frame, step: Step): void {
    const reached = new Set<object>();
    function valueOf(value: unknown): Value {
      if (typeof value !== "object" || value === null) return known(value);
      if (reached.size >= limits.structures && !reached.has(value)) return "…";
      reached.add(value);
      if (!ids.has(value)) ids.set(value, nextId++);
      return known(value);
    }
    function keep(id: number, { keys, items, ...rest }: Contents): void {
      const keyOf = /object|call/.test(rest.kind) ? String : valueOf;
      const structure = { ...rest, items: items.map(valueOf), keys: keys?.map(keyOf) };
      const json = JSON.stringify(structure);
      characters += json.length;
      if (lastJson.get(id) !== json) step.changes[id] = structure;
      lastJson.set(id, json);
    }

    if (step.event === "return") step.value = valueOf(frame.result);
    for (let open: Frame | undefined = frame; open; open = open.parent) {
      const variables = Object.entries(open.readers)
        .flatMap(([name, read]) => attempt((): [string, unknown] => [name, read()]))
        .filter(isVariable);
      const keys = variables.map(([name]) => name), items = variables.map(([, value]) => value);
      keep(open.id, { kind: "call", type: "", keys, items, size: keys.length });
    }
    for (const value of reached) {
      const hidden = classes.flatMap((read) => attempt(() => read(value))).flatMap(Object.entries);
      keep(ids.get(value)!, contentsOf(value, limits.items, hidden));
    }
  }

  function record(event: Step["event"], frame: Frame): Step | undefined {
    if (!isOn) return;
    if (recording.steps.length >= limits.steps) recording.cut ??= "steps";
    if (characters > limits.characters) recording.cut ??= "characters";
    if (recording.cut) throw new Error("The trace is cut");
    const step: Step = { event, line: frame.line, call: frame.id, changes: {} };
    // A container may call the solution's comparator, and a name out of scope throws.
    const { stackTraceLimit } = Error;
    [isOn, Error.stackTraceLimit] = [false, 0];
    try {
      snapshot(frame, step);
    } finally {
      [isOn, current, Error.stackTraceLimit] = [true, frame, stackTraceLimit];
    }
    recording.steps.push(step);
    return frame.step = step;
  }

  return {
    /** The file's top level has run. */
    start: (): void => void (isOn = true),
    enter(call: Omit<TracedCall, "parent">, readers: Readers): Frame {
      const frame = { id: nextId++, parent: current, line: call.lines[0], readers, open: [] };
      const parent = current?.id ?? null;
      if (record("call", frame)) recording.calls[frame.id] = { ...call, parent };
      return frame;
    },
    line(frame: Frame, line: number, readers: Readers): void {
      record("line", Object.assign(frame, { line, readers }));
    },
    threw(frame: Frame, error: unknown): unknown {
      const step = record("throw", frame);
      if (step) step.value = attempt(() => String(error).slice(0, limits.items))[0] ?? "";
      frame.hasThrown = true;
      return error;
    },
    leave(frame: Frame): void {
      if (!frame.hasThrown) record("return", frame);
      current = frame.parent;
    },
    /** This and `index` return their values: `a[i]` runs as `base(0, a)[index(0, i)]`. */
    base(subscript: number, value: unknown): unknown {
      if (!isOn || !current?.step) return value;
      const access = current.open[subscript] = { subscript, target: known(value), at: [] };
      const accesses = current.step.accesses ??= [];
      if (accesses.length >= limits.items) return value;
      characters += JSON.stringify(access).length;
      accesses.push(access);
      return value;
    },
    index(subscript: number, value: unknown): unknown {
      if (isOn) current?.open[subscript]?.at.push(known(value));
      return value;
    },
    /** Each reads the private fields of one class, and throws on an object of another. */
    classes,
    take: (): [Recording] => [recording],
  };
}
