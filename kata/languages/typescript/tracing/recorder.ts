/**
 * Notes the steps of a rewritten solution, which calls it as `__trace`. `createRecorder` reaches
 * the sandbox as text, so it may use only its arguments and the globals.
 */
import type { Access, Lines, Recording, Step, Structure, TraceLimits, Value } from "../../trace.ts";
import type * as structures from "./structures.ts";

/** One function of the solution. */
export interface FunctionInfo {
  name: string;
  parameters: string[];
  lines: Lines;
  /** Every name that it mentions. Which of them are variables in scope is found by reading them. */
  names: string[];
}

/** A function for each of `names`, which reads it in the scope of one line. */
type Readers = (() => unknown)[];

interface Frame {
  id: number;
  names: string[];
  parent?: Frame;
  line: number;
  readers: Readers;
  /** Its latest step, and by subscript, the access whose indices are being worked out. */
  step?: Step;
  open: Access[];
  result?: unknown;
  hasThrown?: boolean;
}

export interface Recorder {
  /** The file's top level has run. */
  start(): void;
  enter(index: number, line: number, readers: Readers): Frame;
  line(frame: Frame, line: number, readers: Readers): void;
  /** The function has reached its closing brace. */
  end(frame: Frame, line: number, readers: Readers): void;
  result(frame: Frame, value: unknown): unknown;
  threw(frame: Frame, error: unknown): unknown;
  leave(frame: Frame): void;
  /** The whole of a function whose body is an expression. */
  expression(index: number, line: number, readers: Readers, body: () => unknown): unknown;
  /** Each returns its value: `a[i]` runs as `base(0, a)[index(0, i)]`. */
  base(subscript: number, value: unknown): unknown;
  index(subscript: number, value: unknown): unknown;
  /** Adds a way to read the private fields of one class. It throws on an object of another. */
  addClass(read: (instance: object) => Record<string, unknown>): void;
  take(): [Recording];
}

export function createRecorder(
  functions: FunctionInfo[],
  limits: TraceLimits,
  { contentsOf, plainText }: typeof structures,
): Recorder {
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

  function variablesOf({ names, readers }: Frame): [string, unknown][] {
    const isBuiltIn = (name: string, value: unknown): boolean =>
      value === globalThis ||
      (builtIns.has(name) && Object.is(value, Reflect.get(globalThis, name)));
    return names.flatMap((name, i) => attempt((): [string, unknown] => [name, readers[i]()]))
      .filter(([name, value]) =>
        typeof value !== "function" && !isBuiltIn(name, value) &&
        (name !== "this" || value !== undefined)
      );
  }

  /** Reads all that the calls on the stack can reach, and keeps what has changed. */
  function snapshot(frame: Frame, step: Step, result: unknown[]): void {
    const reached = new Set<object>();
    function valueOf(value: unknown): Value {
      if (typeof value !== "object" || value === null) return plainText(value, limits.items);
      if (reached.size >= limits.structures && !reached.has(value)) return "…";
      reached.add(value);
      if (!ids.has(value)) ids.set(value, nextId++);
      return ids.get(value)!;
    }
    function keep(id: number, { keys, items, ...rest }: structures.Contents): void {
      const structure: Structure = {
        ...rest,
        items: items.map(valueOf),
        keys: keys?.map(/object|call/.test(rest.kind) ? String : valueOf),
      };
      const json = JSON.stringify(structure);
      characters += json.length;
      if (lastJson.get(id) !== json) step.changes[id] = structure;
      lastJson.set(id, json);
    }

    if (result.length > 0) step.value = valueOf(result[0]);
    for (let open: Frame | undefined = frame; open; open = open.parent) {
      const variables = variablesOf(open);
      const keys = variables.map(([name]) => name), items = variables.map(([, value]) => value);
      keep(open.id, { kind: "call", type: "", keys, items, size: keys.length });
    }
    for (const value of reached) {
      const hidden = classes.flatMap((read) => attempt(() => read(value))).flatMap(Object.entries);
      keep(ids.get(value)!, contentsOf(value, limits.items, hidden));
    }
  }

  function record(event: Step["event"], frame: Frame, ...result: unknown[]): Step | undefined {
    if (!isOn) return;
    if (recording.steps.length >= limits.steps) recording.cut ??= "steps";
    if (characters > limits.characters) recording.cut ??= "characters";
    if (recording.cut) throw new Error("The trace is cut");
    const step: Step = { event, line: frame.line, call: frame.id, changes: {} };
    // A container may call the solution's comparator, and a name out of scope throws.
    const { stackTraceLimit } = Error;
    [isOn, Error.stackTraceLimit] = [false, 0];
    try {
      snapshot(frame, step, result);
    } finally {
      [isOn, current, Error.stackTraceLimit] = [true, frame, stackTraceLimit];
    }
    recording.steps.push(step);
    return frame.step = step;
  }

  /** An object that no step has seen has no id yet. */
  function known(value: unknown): Value {
    if (typeof value !== "object" || value === null) return plainText(value, limits.items);
    return ids.get(value) ?? "…";
  }

  const recorder: Recorder = {
    start: () => void (isOn = true),
    enter(index, line, readers): Frame {
      const { name, parameters, lines, names } = functions[index];
      const frame = { id: nextId++, names, parent: current, line, readers, open: [] };
      if (record("call", frame)) {
        recording.calls[frame.id] = { name, parameters, lines, parent: frame.parent?.id ?? null };
      }
      return frame;
    },
    line: (frame, line, readers) => void record("line", Object.assign(frame, { line, readers })),
    end: (frame, line, readers) => void Object.assign(frame, { line, readers }),
    result: (frame, value) => frame.result = value,
    threw(frame, error): unknown {
      const step = record("throw", frame);
      if (step) step.value = attempt(() => String(error).slice(0, limits.items))[0] ?? "";
      frame.hasThrown = true;
      return error;
    },
    leave(frame): void {
      if (!frame.hasThrown) record("return", frame, frame.result);
      current = frame.parent;
    },
    expression(index, line, readers, body): unknown {
      const frame = recorder.enter(index, line, readers);
      try {
        return frame.result = body();
      } catch (error) {
        throw recorder.threw(frame, error);
      } finally {
        recorder.leave(frame);
      }
    },
    base(subscript, value): unknown {
      if (!isOn || !current?.step) return value;
      const access = current.open[subscript] = { subscript, target: known(value), at: [] };
      const accesses = current.step.accesses ??= [];
      if (accesses.length >= limits.items) return value;
      characters += JSON.stringify(access).length;
      accesses.push(access);
      return value;
    },
    index(subscript, value): unknown {
      if (isOn) current?.open[subscript]?.at.push(known(value));
      return value;
    },
    addClass: (read) => void classes.push(read),
    take: () => [recording],
  };
  return recorder;
}
