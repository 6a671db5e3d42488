/**
 * What an input and an answer are to the harnesses of Python, C++ and Java.
 *
 * An input is a list of calls, each a method's index in the plan and then its arguments. The first
 * makes the instance. So `twoSum([2,7], 9)` is `[[0],[1,[2,7],9]]`.
 *
 * An answer is the JSON list of the calls' results: `[null,[0,1]]`. If one has the wrong type, the
 * list ends before it, and a second line describes it. Every other rule about an answer is checked
 * here, by the same code as for TypeScript.
 */
import { callText, type Signature, type Step } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { liveArguments, resultReader } from "@shared/authoring/declaration/live_arguments.ts";
import { Flattener, Misfit, type Shape } from "@shared/authoring/declaration/shape.ts";
import { nodeClassesOf, type Plan, planOf } from "./plan.ts";
import { holdsNodes, mapNodes, Tables } from "./tables.ts";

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
    const { kind, methods } = this.#plan, [results, misfit] = reply.split("\n");
    if (kind !== "class") {
      const shape = (methods[this.#indexOf(step)] ?? this.#signature).result;
      return misfit ?? this.#plain(shape, results.slice("[null,".length, -1), input);
    }
    if (misfit !== undefined) {
      const { length } = JSON.parse(results);
      return `call ${length}, ${callText(input, length)}, gave ${misfit}`;
    }
    if (!this.#hasNodes) return results;
    const resultOf = (name: string, i: number): Shape =>
      i === 0 ? "void" : this.#signature.methods![name].result;
    return this.#plain({ tuple: (input[0] as string[]).map(resultOf) }, results, input);
  }

  /** With no step, a pair makes its round trip in one call, which only Python's harness has. */
  #indexOf(step?: Step): number {
    return step === "decode" ? 2 : this.#plan.kind === "pair" && !step ? 3 : 1;
  }

  #written(params: Shape[], live: unknown[], tables: Tables): unknown[] {
    return live.map((value, i) => mapNodes(params[i], value, tables.write.bind(tables)));
  }

  #plain(shape: Shape, json: string, input: Input): string {
    if (shape === "text" && json.startsWith('"')) return JSON.parse(json);
    if (!holdsNodes(shape)) return json;
    let read = (value: unknown): unknown => new Flattener(true).plain(shape, value);
    let given: Tables | undefined;
    if (this.#plan.keepsNodes) {
      const { params } = this.#signature, live = liveArguments(params, input);
      read = resultReader(this.#signature, live);
      this.#written(params, live, given = new Tables());
    }
    try {
      const build: Tables["read"] = (type, table) =>
        table && (given ?? new Tables()).read(type, table);
      return JSON.stringify(read(mapNodes(shape, JSON.parse(json), build)));
    } catch (error) {
      if (error instanceof SyntaxError) return json; // The harness had words for it already.
      return error instanceof Misfit ? error.message : "nodes that cannot be read";
    }
  }
}
