/** Calls a solution on an input, and writes down its answer. It runs on Deno and on Node. */
import { liveArguments, resultReader } from "./declaration/live_arguments.ts";
import {
  Flattener,
  glimpse,
  Misfit,
  Oversized,
  textOrMisfit,
  toLive,
} from "./declaration/shape.ts";
import type { Input, Method, Signature } from "./declaration/signature.ts";

export type { Method, Signature };

/** One half of an encode-decode pair. */
export type Step = "encode" | "decode";

/** A function, or a class. */
export type Entry = ((...args: never[]) => unknown) | (new (...args: never[]) => unknown);

/** In two steps, so that only the solution's own work is timed. */
export interface Call {
  run(): void;
  /** How long `run` spent in the solution, by the clock. */
  ms: number;
  /** The answer as text. One of the wrong type never looks right. Throws `Oversized`. */
  answer(): string;
}

type Callable = (...args: unknown[]) => unknown;

// Taken before a solution can replace it.
const now = performance.now.bind(performance);

function timed(call: Call, solve: Callable, self: unknown, args: unknown[]): unknown {
  const started = now();
  try {
    return solve.apply(self, args);
  } finally {
    call.ms += now() - started;
  }
}

/** Learners' stored tests import this. */
export function signatureOf({ signature }: { signature: Signature }): Signature {
  return signature;
}

/** One half of a pair, as the plain function that it is. The text between them is a "string". */
export function stepSignature(pair: Signature, step: Step): Signature {
  const { params, result, names, types } = pair;
  return step === "encode"
    ? { entry: pair.entry, names, params, result: "string", types: { ...types, result: "string" } }
    : {
      entry: pair.decoder!,
      names: ["data"],
      params: ["string"],
      result,
      types: { params: ["string"], result: types.result },
    };
}

/** One call of a class, as code: `put(1, 2)`. */
export function callText([names, args]: Input, index: number): string {
  const list = (args as unknown[][])[index].map((value) => JSON.stringify(value)).join(", ");
  return `${(names as string[])[index]}(${list.length > 60 ? `${list.slice(0, 59)}…` : list})`;
}

function functionCall(signature: Signature, solve: Entry, args: Input): Call {
  const { params, result } = signature;
  const live = liveArguments(params, args), read = resultReader(signature, live);
  let returned: unknown;
  return {
    ms: 0,
    run(): void {
      returned = timed(this, solve as Callable, undefined, live);
    },
    answer(): string {
      const type: string = typeof returned;
      if (type === (result === "text" ? "string" : result) && result !== "string") {
        return String(returned);
      }
      return textOrMisfit(() => read(returned));
    },
  };
}

function classCall({ params, methods }: Signature, type: Entry, input: Input): Call {
  const [names, args] = input as [string[], unknown[][]];
  const live = args.map((values, call) => {
    const shapes = call === 0 ? params : methods![names[call]].params;
    return values.map((value, i) => toLive(shapes[i], value));
  });
  const results: unknown[] = [null], flattener = new Flattener(true);
  let misfit: unknown;
  return {
    ms: 0,
    run(): void {
      const construct: Callable = (...args) => Reflect.construct(type, args);
      const instance = timed(this, construct, undefined, live[0]) as Record<string, Callable>;
      for (let call = 1; call < names.length; call++) {
        const name = names[call];
        if (typeof instance[name] !== "function") {
          throw new TypeError(`${names[0]} has no method ${name}, but ${glimpse(instance[name])}`);
        }
        const returned = timed(this, instance[name], instance, live[call]);
        try {
          // At once, since a later call may change what this one returned.
          results.push(flattener.plain(methods![name].result, returned));
        } catch (error) {
          if (!(error instanceof Misfit || error instanceof Oversized)) throw error;
          return void (misfit = error);
        }
      }
    },
    answer(): string {
      if (misfit instanceof Oversized) throw misfit;
      if (!(misfit instanceof Misfit)) return JSON.stringify(results);
      return `call ${results.length}, ${callText(input, results.length)}, gave ${misfit.message}`;
    },
  };
}

/** An encode-decode pair as one function, which keeps its halves. */
export function roundTrip(encode: Entry, decode: Entry): Entry & Record<Step, Entry> {
  function both(value: unknown): unknown {
    const text = (encode as Callable)(value);
    if (typeof text === "string" || text === null) return (decode as Callable)(text);
    throw new TypeError(`The encoder returned ${glimpse(text)}, which is not a string`);
  }
  return Object.assign(both, { encode, decode });
}

/** The solution among a module's exports, if it is there. A pair comes as its `roundTrip`. */
export function entryIn(
  exports: Record<string, unknown>,
  { entry, decoder }: Pick<Signature, "entry" | "decoder">,
): Entry | undefined {
  const [first, second] = [entry, decoder ?? entry].map((name) => exports[name]) as Entry[];
  if (typeof first !== "function" || typeof second !== "function") return undefined;
  return decoder === undefined ? first : roundTrip(first, second);
}

/** The input itself is never changed. With a `step`, only that half of a `roundTrip` is called. */
export function prepareCall(signature: Signature, entry: Entry, args: Input, step?: Step): Call {
  if (step) {
    const half = (entry as ReturnType<typeof roundTrip>)[step];
    return functionCall(stepSignature(signature, step), half, args);
  }
  return (signature.methods ? classCall : functionCall)(signature, entry, args);
}

export function answerOf(signature: Signature, entry: Entry, args: Input): string {
  const call = prepareCall(signature, entry, args);
  call.run();
  return call.answer();
}

/** For a deep copy or a pair, the right answer is the input itself, so it needs no reference. */
export function selfReference(signature: Signature): ((args: Input) => string) | undefined {
  const { params, result, copies, decoder } = signature;
  if (!copies && decoder === undefined) return undefined;
  const index = copies ? params.indexOf(result) : 0;
  return (args) => JSON.stringify(new Flattener(true).plain(result, toLive(result, args[index])));
}
