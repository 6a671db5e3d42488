/** An input and its answer as a test of the learner's own: the first one, and each one to paste. */
import type { Method } from "@shared/authoring/call.ts";
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { isAnswer, tidyAnswer, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { isNodeShape, leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";
import { practicePath } from "../system/paths.ts";
import type { LocatedProblem, TestSupport } from "./language.ts";

/** Nobody pastes more than this. The judge keeps the input anyway. */
const MOST_CHARACTERS = 1000;

/** How a language writes a test. Statements come without their endings. */
export interface TestSyntax {
  /** By shape: the helpers that make nodes from a plain value, and that turn them back. */
  converters: Record<string, [to: string, from: string]>;
  scalar(value: unknown): string;
  declare(name: string, value: string, argumentOf?: [entry: string, index: number]): string;
  construct(name: string, args: string): string;
  /** What comes before the name of the entry, or of one half of a pair. */
  receiver(problem: Problem): string;
  assertEqual(actual: string, right: string, shape: Shape): string;
  /** A test in which the judge's own rule decides. `right` is missing if nobody knows an answer. */
  judged(problem: Problem, args: string, right?: string): string[];
  /** `file` is the text that the test will be added to. */
  test(name: string, statements: string[], file: string): string;
  /** Where each name that a test may use comes from, and the statement that imports some. */
  homes(located: LocatedProblem): Record<string, string[]>;
  importOf(names: string, home: string): string;
  /** The parts of a file's import statements that have the names. */
  imported: RegExp;
  exampleName: string;
  /** A new test file. `heading` is its first comment, and `example` may be empty. */
  file(
    problem: Problem,
    heading: string,
    example: string,
    importsOf: (code: string) => string,
  ): string;
}

export function isImported({ problem, folder }: LocatedProblem): boolean {
  return folder === practicePath(problem.id);
}

/** Code that makes a value. With no shape, lists and trees stay plain. */
function literal(syntax: TestSyntax, value: unknown, shape?: Shape): string {
  if (!Array.isArray(value)) return syntax.scalar(value);
  const part = (i: number): Shape | undefined =>
    typeof shape === "object" ? ("list" in shape ? shape.list : shape.tuple[i]) : undefined;
  const list = `[${value.map((item, i) => literal(syntax, item, part(i))).join(", ")}]`;
  return `${shape}` in syntax.converters ? `${syntax.converters[`${shape}`][0]}(${list})` : list;
}

/** Whether equal plain values are too little or too much to ask, or a value has no short form. */
function needsJudge({ converters }: TestSyntax, { signature, output }: Problem): boolean {
  const isPlain = ({ params, result }: Method): boolean =>
    params.flatMap(leavesOf).every((leaf) => !isNodeShape(leaf) || leaf in converters) &&
    (`${result}` in converters ||
      !leavesOf(result).some((leaf) => leaf === "text" || isNodeShape(leaf)));
  return output.lenient || signature.copies ||
    ![signature, ...Object.values(signature.methods ?? {})].every(isPlain);
}

/** `right` is missing where nobody knows the answer, and the test is then only that nothing fails. */
function statements(syntax: TestSyntax, problem: Problem, args: Input, right: unknown): string[] {
  const { signature } = problem, { entry, result, changes, methods, decoder } = signature;
  if (needsJudge(syntax, problem)) {
    const answer = right === undefined ? undefined : literal(syntax, right);
    return syntax.judged(problem, literal(syntax, args), answer);
  }
  const literals = (values: unknown[], { params }: Method): string[] =>
    values.map((value, i) => literal(syntax, value, params[i]));
  function checked(code: string, shape: Shape, expected: unknown): string {
    if (shape === "void" || expected === undefined) return code;
    const from = syntax.converters[`${shape}`]?.[1];
    return syntax.assertEqual(from ? `${from}(${code})` : code, literal(syntax, expected), shape);
  }
  if (methods) {
    const [names, lists] = args as [string[], unknown[][]];
    return names.map((name, i) => {
      const list = literals(lists[i], i === 0 ? signature : methods[name]).join(", ");
      return i === 0
        ? syntax.declare("subject", syntax.construct(entry, list))
        : checked(`subject.${name}(${list})`, methods[name].result, (right as unknown[])?.[i]);
    });
  }
  const values = literals(args, signature);
  const call = (name: string, list: string[]): string =>
    `${syntax.receiver(problem)}${name}(${list.join(", ")})`;
  if (decoder) {
    return [
      syntax.declare("data", call(entry, values)),
      checked(call(decoder, ["data"]), result, right),
    ];
  }
  if (changes === undefined) return [checked(call(entry, values), result, right)];
  return [
    syntax.declare("changed", values[changes], [entry, changes]),
    call(entry, values.with(changes, "changed")),
    ...right === undefined ? [] : [checked("changed", signature.params[changes], right)],
  ];
}

/** Undefined if the case is too long, or its answer does not read. */
function testFor(
  syntax: TestSyntax,
  problem: Problem,
  { name, input, output }: StoredCase,
  file: string,
): string | undefined {
  const expected = tidyAnswer(problem, output), isText = problem.signature.result === "text";
  if (input.length + expected.length > MOST_CHARACTERS) return undefined;
  if (expected !== UNKNOWN && !isAnswer(problem, expected)) return undefined;
  const right = expected === UNKNOWN ? undefined : isText ? expected : JSON.parse(expected);
  return syntax.test(name, statements(syntax, problem, problem.parse(input), right), file);
}

/** The words of some code, outside its strings and comments. */
export const wordsOf = (code: string): Set<string> =>
  new Set(code.replace(/"(\\.|[^"\\\n])*"|(#|\/\/).*/g, "").match(/[\p{ID_Continue}$]+/gu));

/** The imports that a test needs, and a file does not have yet. */
function imports(syntax: TestSyntax, located: LocatedProblem, test: string, file: string): string {
  const lacking = wordsOf(test).difference(wordsOf(file.match(syntax.imported)?.join("\n") ?? ""));
  return Object.entries(syntax.homes(located)).map(([home, all]) => {
    const names = all.filter((name) => lacking.has(name)).sort().join(", ");
    return names && `${syntax.importOf(names, home)}\n`;
  }).join("");
}

export function testWriter(syntax: TestSyntax): Pick<TestSupport, "firstFile" | "testText"> {
  return {
    testText(located, stored, file): string | undefined {
      const test = testFor(syntax, located.problem, stored, file);
      return test && imports(syntax, located, test, file) + test;
    },
    firstFile(located, cases): string {
      const isSample = ({ name }: StoredCase): number => Number(name.startsWith("sample"));
      const samplesFirst = cases.toSorted((a, b) => isSample(b) - isSample(a));
      const example = Iterator.from(samplesFirst).map((stored) => {
        try {
          return testFor(syntax, located.problem, { ...stored, name: syntax.exampleName }, "");
        } catch {
          return undefined; // The judge names a case that does not read.
        }
      }).find(Boolean);
      const grade = isImported(located)
        ? ""
        : ` "kata grade ${located.problem.id}" says what they catch.`;
      const importsOf = (code: string): string => imports(syntax, located, code, "");
      return syntax.file(located.problem, `Your own tests.${grade}`, example ?? "", importsOf);
    },
  };
}
