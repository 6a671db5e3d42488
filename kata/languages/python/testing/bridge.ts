/**
 * The process that answers a Python test's questions about a problem, which is written in TypeScript:
 * `bridge.ts <problem.ts> [stand-in]`. Each question and each reply is a line of JSON. A reply
 * starts with a record separator, and any other line is a print of the stand-in's.
 */
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { mismatch, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { Flattener } from "@shared/authoring/declaration/shape.ts";
import { Calls } from "../../calling/calls.ts";
import { holdsNodes, mapNodes, Tables } from "../../calling/tables.ts";
import { settingsOf } from "../plan.ts";

type Methods = Record<string, (...args: unknown[]) => unknown>;

const [{ problem }, standIn] = await Promise.all(
  Deno.args.map((file) => import(pathToFileURL(file).href)),
) as [{ problem: Problem }, Methods];
const { signature, files } = problem,
  { plan } = settingsOf(signature),
  calls = new Calls(signature);
const instances = new Map<number, Methods>();

const QUESTIONS = {
  settings: (): object => ({ plan, files, isProgram: signature.params[0] === "text" && !standIn }),
  calls: (args: Input): Input[] => calls.of(args),
  /** `answer` is as the harness writes it, and `right` is a plain value. */
  objection(args: Input, answer: string, ...right: unknown[]): string | undefined {
    const actual = calls.answer(args, answer);
    const write = signature.result === "text" ? String : JSON.stringify;
    const expected = right.length > 0 ? write(right[0]) : UNKNOWN;
    const reason = mismatch(problem, args, expected, actual);
    return reason === undefined ? undefined : `Got ${actual}. ${reason || `Expected ${expected}`}`;
  },
  /** Makes one call on the stand-in. The answer's table starts with the nodes of the arguments. */
  call(instance: number, index: number, texts: string[]): unknown {
    const { name, params, result } = plan.methods[index], tables = new Tables();
    const live = texts.map((text, i) =>
      mapNodes(params[i], JSON.parse(text), tables.read.bind(tables))
    );
    if (index === 0) return void instances.set(instance, Reflect.construct(standIn[name], live));
    const returned = (instances.get(instance) ?? standIn)[name](...live);
    const answer = plan.changes < 0 ? returned : live[plan.changes];
    if (!holdsNodes(result)) return new Flattener(true).plain(result, answer);
    return mapNodes(result, answer, (type, node: object) => tables.write(type, node, 1));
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
