/**
 * Problems that are text in and text out, as in a contest. Nothing is declared about the input, so
 * only stored cases can be tried.
 *
 * @example Spacing is free, and a real may be a little off
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { mismatch } from "@shared/authoring/declaration/output.ts";
 * import { defineTextProblem } from "@shared/authoring/text_problem.ts";
 *
 * const problem = defineTextProblem({ id: "mean", title: "Mean", tolerance: 1e-6 });
 * assertEquals(mismatch(problem, ["1 2\n"], "2\n1.5", "2 1.5000001"), undefined);
 * ```
 * @module
 */
import type { Problem } from "./contract.ts";
import { quoted } from "./text/input_error.ts";
import type { Output } from "./declaration/output.ts";

export interface TextDefinition
  extends Pick<Problem, "id" | "title" | "files" | "timeLimitMs" | "memoryLimitMb"> {
  /** Where the right answer has a number with a point: by how much, or what share, it may be off. */
  tolerance?: number;
  /** Whether "Yes" is as good as "YES". */
  ignoreCase?: boolean;
  /** Several answers are right, and there is no `check` yet. Another answer is then `doubtful`. */
  hasSeveralAnswers?: boolean;
  /** Where several answers are right: why this one is not, or nothing. */
  check?(input: string, expected: string, actual: string): string | undefined;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function agree(expected: string, actual: string, rules: TextDefinition): boolean {
  const { tolerance = 0, ignoreCase } = rules;
  if (expected === actual) return true;
  if (ignoreCase && expected.toLowerCase() === actual.toLowerCase()) return true;
  const areReals = expected.includes(".") && NUMBER.test(expected) && NUMBER.test(actual);
  return areReals && tolerance > 0 &&
    Math.abs(Number(expected) - Number(actual)) <= tolerance * Math.max(1, Math.abs(+expected));
}

/** Where two texts first differ, word by word. Lines are counted in the right one. */
function difference(expected: string, actual: string, rules: TextDefinition): string | undefined {
  const given = actual.matchAll(/\S+/g);
  for (const [i, line] of expected.split("\n").entries()) {
    for (const [j, wanted] of (line.match(/\S+/g) ?? []).entries()) {
      const word = given.next().value?.[0];
      if (word !== undefined && agree(wanted, word, rules)) continue;
      const found = word === undefined ? "the output ended" : `got ${quoted(word)}`;
      return `At line ${i + 1}, word ${j + 1}, expected ${quoted(wanted)} but ${found}`;
    }
  }
  const extra = given.next().value?.[0];
  return extra && `Expected the output to end, but got ${quoted(extra)}`;
}

const STARTER = `/** Takes the whole input, and returns the whole output. */
export function solve(input: string): string {
  throw new Error("To do", { cause: [input] });
}
`;

export function defineTextProblem(definition: TextDefinition): Problem<[input: string]> {
  const { hasSeveralAnswers, check } = definition;
  const output: Output<string> = {
    shape: "text",
    lenient: true,
    hasUnknownAnswers: hasSeveralAnswers && !check,
    check: ([input], expected, actual) =>
      check ? check(input as string, expected, actual) : difference(expected, actual, definition),
  };
  return {
    ...definition,
    entry: "solve",
    starter: STARTER,
    limits: [],
    breach: () => undefined,
    parse: (text) => [text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n")],
    format: ([text]) => text,
    signature: {
      entry: "solve",
      params: ["text"],
      result: "text",
      names: ["input"],
      types: { params: ["string"], result: "string" },
    },
    output,
  };
}
