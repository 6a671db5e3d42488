/**
 * What an input and an answer are to the harnesses of Python, C++ and Java.
 *
 * An input is a list of calls, each a method's index in the plan and then its arguments. The first
 * makes the instance. So `twoSum([2,7], 9)` is `[[0],[1,[2,7],9]]`.
 *
 * An answer has a line for each call, with its result as JSON: `null`, and then `[0,1]`. For a value
 * that JSON cannot hold, it has "?" and words for the value. Every rule about an answer, its type
 * included, is checked here, by the same code as for TypeScript.
 */
import { callText, type Signature, type Step } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { liveArguments, resultReader } from "@shared/authoring/declaration/live_arguments.ts";
import { Flattener, Misfit, type Shape, typeName } from "@shared/authoring/declaration/shape.ts";
import { nodeClassesOf, type Plan, planOf } from "./plan.ts";
import { mapNodes, Tables } from "./tables.ts";

export class Calls {
  readonly #signature: Signature;
  readonly #plan: Plan;
  readonly #hasNodes: boolean;

  constructor(signature: Signature) {
    this.#signature = signature;
    this.#plan = planOf(signature);
    this.#hasNodes = nodeClassesOf(this.#plan).length > 0;
  }

  /** The calls that an input stands for. */
  of(input: Input, step?: Step): Input[] {
    const { methods } = this.#plan, tables = new Tables();
    const call = (index: number, args: Input, params: Shape[] = methods[index].params): Input => [
      index,
      ...this.#hasNodes ? this.#written(params, liveArguments(params, args), tables) : args,
    ];
    if (this.#plan.kind !== "class") {
      const index = this.#indexOf(step);
      return [
        [0],
        step === "decode" ? call(index, input) : call(index, input, this.#signature.params),
      ];
    }
    const names = methods.map(({ name }) => name), [called, lists] = input as [string[], Input[]];
    return lists.map((args, i) => call(i && names.lastIndexOf(called[i]), args));
  }

  /** A harness's answer as the judge has it: plain JSON, or words for what is wrong with it. */
  answer(input: Input, reply: string, step?: Step): string {
    const { kind, methods } = this.#plan,
      lines = reply.trimEnd().split("\n"),
      results: unknown[] = [null];
    const isClass = kind === "class", entry = methods[this.#indexOf(step)] ?? this.#signature;
    try {
      for (let i = 1; i < lines.length; i++) {
        const { result } = isClass ? this.#signature.methods![(input[0] as string[])[i]] : entry;
        results.push(this.#plain(result, lines[i], input));
      }
    } catch (error) {
      const words = error instanceof Misfit ? error.message : "a value that cannot be read";
      const { length } = results;
      return isClass ? `call ${length}, ${callText(input, length)}, gave ${words}` : words;
    }
    if (isClass) return JSON.stringify(results);
    return entry.result === "text" ? results[1] as string : JSON.stringify(results[1]);
  }

  /** With no step, a pair makes its round trip in one call, which only Python's harness has. */
  #indexOf(step?: Step): number {
    return step === "decode" ? 2 : this.#plan.kind === "pair" && !step ? 3 : 1;
  }

  #written(params: Shape[], live: unknown[], tables: Tables): unknown[] {
    return live.map((value, i) => mapNodes(params[i], value, tables.write.bind(tables)));
  }

  /** Throws `Misfit`. */
  #plain(shape: Shape, line: string, input: Input): unknown {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw new Misfit(`${line.replace(/^\?/, "").slice(0, 200)} (not a ${typeName(shape)})`);
    }
    let read = (value: unknown): unknown => new Flattener(true).plain(shape, value);
    let given: Tables | undefined;
    if (this.#plan.keepsNodes) {
      const { params } = this.#signature, live = liveArguments(params, input);
      read = resultReader(this.#signature, live);
      this.#written(params, live, given = new Tables());
    }
    const build: Tables["read"] = (type, table) =>
      table && (given ?? new Tables()).read(type, table);
    return read(mapNodes(shape, value, build));
  }
}
