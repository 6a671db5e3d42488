/**
 * Imports each problem of a corpus, and tries its accepted solutions. Those are strangers' code, so
 * this runs as a process that can only read, and prints one line of JSON for each problem.
 */
import { stripTypeScriptTypes } from "node:module";
import { createContext, Script } from "node:vm";
import { answerOf, type Entry } from "@shared/authoring/call.ts";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { seededInputs, tinyInputs } from "@shared/authoring/generated.ts";
import { isAnswer, mismatch } from "@shared/authoring/output.ts";
import { Random } from "@shared/authoring/random.ts";
import * as nodes from "@shared/nodes.ts";
import * as preloaded from "@shared/preloaded.ts";
import { readStatement } from "../../kata/importer/statement.ts";
import { UsageError } from "../../kata/system/errors.ts";
import { mutantsOf } from "../mutation/mutate.ts";
import { type Specimen, specimens, starterFor } from "./corpus.ts";

export interface Result {
  number: number;
  kind: "function" | "class" | "other";
  /** Why it was not imported, or why its first solution fails the examples. */
  failure?: string;
  unread?: string[];
  /** Set if it has two solutions that pass the examples: the input on which they differ, or "". */
  alarm?: string;
  /** Of those tried that pass the examples. */
  mutants?: { passing: number; caught: number };
}

const TINY = 300, SEEDED = 300, MUTANTS = 12;
/** For one solution on all inputs. What it has not answered by then is skipped. */
const PATIENCE_MS = 1000;

const context = createContext({}), timed = new Script("work()");

/** For each input the answer, or nothing if it threw. The list is short if time ran out. */
function answers(
  { signature }: Problem,
  source: string,
  inputs: Input[],
  timeout: number,
): (string | undefined)[] {
  const found: (string | undefined)[] = [];
  const globals = { ...nodes, ...preloaded, console: { log(): void {} } };
  context.work = (): void => {
    const code = stripTypeScriptTypes(source.replace(/^export /gm, ""), { mode: "transform" });
    const body = `"use strict"; {${code}\nreturn ${signature!.entry};}`;
    const entry: Entry = new Function(...Object.keys(globals), body)(...Object.values(globals));
    for (const args of inputs) {
      try {
        found.push(answerOf(signature!, entry, args));
      } catch {
        found.push(undefined);
      }
    }
  };
  try {
    timed.runInContext(context, { timeout });
  } catch { /* It does not load, or it is too slow. */ }
  return found;
}

/** The index of the first wrong answer, or -1. Where `expected` has none, any will do. */
function firstWrong(
  problem: Problem,
  inputs: Input[],
  expected: (string | undefined)[],
  given: (string | undefined)[],
): number {
  return given.findIndex((answer, i) =>
    expected[i] !== undefined && isAnswer(problem, expected[i]) &&
    (answer === undefined || mismatch(problem, inputs[i], expected[i], answer) !== undefined)
  );
}

function tried({ number, statement, solutions }: Specimen): Result {
  const { kind, starter } = starterFor(solutions[0], statement), result: Result = { number, kind };
  let draft: ReturnType<typeof readStatement>;
  try {
    draft = readStatement(statement, { starter });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...result, failure: error.message };
  }
  const { problem, cases } = draft, samples = cases.map(({ input }) => problem.parse(input));
  const stated = cases.map(({ output }) => output.trim());
  const passes = (source: string, timeout: number = 10 * PATIENCE_MS): boolean => {
    const given = answers(problem, source, samples, timeout);
    return given.length === samples.length && firstWrong(problem, samples, stated, given) < 0;
  };
  result.unread = draft.unread;
  if (!passes(solutions[0])) return { ...result, failure: "The solution fails the examples." };
  const others = solutions.slice(1).filter((source) => passes(source));
  if (others.length === 0) return result;

  const generator = generatorFor(problem),
    inputs = [
      ...Iterator.from(tinyInputs(generator)).take(TINY),
      ...Iterator.from(seededInputs(generator)).take(SEEDED),
    ].map(({ args }) => args);
  const all = [solutions[0], ...others].map((one) => answers(problem, one, inputs, PATIENCE_MS));
  const [at] = all.flatMap((a) => all.map((b) => firstWrong(problem, inputs, a, b)))
    .filter((index) => index >= 0);
  result.alarm = at === undefined ? "" : JSON.stringify(inputs[at]).slice(0, 200);
  if (at !== undefined || draft.unread.length > 0) return result;

  const passing = new Random("mutants").shuffled(mutantsOf(solutions[0])).slice(0, MUTANTS)
    .filter(({ source }) => passes(source, 100));
  const caught = passing.filter(({ source }) =>
    firstWrong(problem, inputs, all[1], answers(problem, source, inputs, PATIENCE_MS)) >= 0
  );
  return { ...result, mutants: { passing: passing.length, caught: caught.length } };
}

if (import.meta.main) {
  const [root, parity, after] = Deno.args;
  const isWanted = (number: number): boolean => number % 2 === +parity && number > +after;
  for (const specimen of specimens(root, isWanted)) {
    if (specimen.solutions.length === 0) continue;
    // First the number alone, so that a solution that ends this process can be passed over.
    console.log(specimen.number);
    console.log(JSON.stringify(tried(specimen)));
  }
}
