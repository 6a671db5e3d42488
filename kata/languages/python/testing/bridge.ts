/**
 * The process that answers a Python test's questions about a problem, which is written in TypeScript:
 * `bridge.ts <problem.ts> [stand-in]`. Each question and each reply is a line of JSON. A reply
 * starts with a record separator, and any other line is a print of the stand-in's.
 */
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { entryIn, prepareCall, type Step } from "@shared/authoring/call.ts";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { mismatch, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { Flattener, toLive } from "@shared/authoring/declaration/shape.ts";
import { withoutTables, withTables } from "../../../runners/node_table.ts";
import { problemSettings } from "../signature.ts";

type Instance = Record<string, (...args: unknown[]) => unknown>;

const [{ problem }, standIn] = await Promise.all(
  Deno.args.map((file) => import(pathToFileURL(file).href)),
) as [{ problem: Problem }, Record<string, unknown>?];
const { signature } = problem, entry = standIn && entryIn(standIn, signature);
const instances: Instance[] = [];

const QUESTIONS = {
  settings: (): object => ({ ...problemSettings(problem), files: problem.files }),
  input: (args: Input): unknown[] => withTables(signature, args),
  /** `answer` is as the harness writes it, and `right` is a plain value. */
  objection(args: Input, answer: string, ...right: unknown[]): string | undefined {
    const actual = withoutTables(signature, args, answer);
    const write = signature.result === "text" ? String : JSON.stringify;
    const expected = right.length > 0 ? write(right[0]) : UNKNOWN;
    const reason = mismatch(problem, args, expected, actual);
    return reason === undefined ? undefined : `Got ${actual}. ${reason || `Expected ${expected}`}`;
  },
  /** The stand-in's answer, as text. */
  call(args: Input, step: Step | null): string {
    const call = prepareCall(signature, entry!, args, step ?? undefined);
    call.run();
    return call.answer();
  },
  /** Makes an instance of the stand-in's class, and returns its number. */
  construct(args: Input): number {
    const live = args.map((value, i) => toLive(signature.params[i], value));
    return instances.push(Reflect.construct(entry!, live)) - 1;
  },
  method(instance: number, name: string, args: Input): unknown {
    const { params, result } = signature.methods![name];
    const returned = instances[instance][name](...args.map((value, i) => toLive(params[i], value)));
    return new Flattener(true).plain(result, returned);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args]: [keyof typeof QUESTIONS, ...unknown[]] = JSON.parse(line);
  let reply: object;
  try {
    reply = { value: Reflect.apply(QUESTIONS[name], undefined, args) ?? null };
  } catch (error) {
    reply = { error: String(error) };
  }
  console.log(`\x1e${JSON.stringify(reply)}`);
}
