/** An input and its answer as a `unittest` test: the first one, and each one to paste. */
import { type Method, signatureOf } from "@shared/authoring/call.ts";
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { isAnswer, tidyAnswer, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { isNodeShape, leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";
import { practicePath } from "../../../system/paths.ts";
import type { LocatedProblem } from "../../language.ts";

/** Nobody pastes more than this. The judge keeps the input anyway. */
const MOST_CHARACTERS = 1000;
/** `kata_testing` has `to_<name>` and `from_<name>` for each. */
const CONVERTERS: Record<string, string> = {
  linked: "list",
  tree: "tree",
  graph: "graph",
  "random-linked": "random_list",
  "n-ary": "nary_tree",
};
const HELPERS = Object.values(CONVERTERS).flatMap((name) => [`from_${name}`, `to_${name}`]);

/** Code that makes a value. With no shape, lists and trees stay lists. */
function literal(value: unknown, shape?: Shape): string {
  if (value === null || typeof value === "boolean") {
    return value === null ? "None" : value ? "True" : "False";
  }
  if (!Array.isArray(value)) {
    const escape = (letter: string): string =>
      `\\U${letter.codePointAt(0)!.toString(16).padStart(8, "0")}`;
    return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escape);
  }
  const part = (i: number): Shape | undefined =>
    typeof shape === "object" ? ("list" in shape ? shape.list : shape.tuple[i]) : undefined;
  const list = `[${value.map((item, i) => literal(item, part(i))).join(", ")}]`;
  return `${shape}` in CONVERTERS ? `to_${CONVERTERS[`${shape}`]}(${list})` : list;
}

function assertion(code: string, shape: Shape, right: unknown): string {
  if (shape === "void" || right === undefined) return code;
  const actual = `${shape}` in CONVERTERS ? `from_${CONVERTERS[`${shape}`]}(${code})` : code;
  // In Python 1 equals True, but the judge tells them apart.
  return `self.assert${shape === "boolean" ? "Is" : "Equal"}(${actual}, ${literal(right)})`;
}

/** Whether equal plain values are too little or too much to ask. */
function needsJudge(problem: Problem): boolean {
  const signature = signatureOf(problem), { params, copies, methods = {} } = signature;
  const isPlain = ({ result }: Method): boolean =>
    `${result}` in CONVERTERS ||
    !leavesOf(result).some((leaf) => leaf === "text" || isNodeShape(leaf));
  return problem.output?.lenient || copies || params.includes("tree-node") ||
    params.includes("cycle-at") || ![signature, ...Object.values(methods)].every(isPlain);
}

/** `right` is missing where nobody knows the answer, and the test is then only that nothing raises. */
function statements(problem: Problem, args: Input, right: unknown): string[] {
  const signature = signatureOf(problem), { entry, result, changes, methods, decoder } = signature;
  if (needsJudge(problem)) {
    return [
      "# The judge's own rule decides, so any right answer passes.",
      `args = ${literal(args)}`,
      `self.assertIsNone(objection(args${right === undefined ? "" : `, right=${literal(right)}`}))`,
    ];
  }
  const literals = (values: unknown[], { params }: Method): string[] =>
    values.map((value, i) => literal(value, params[i]));
  if (methods) {
    const [names, lists] = args as [string[], unknown[][]];
    return names.map((name, i) => {
      const list = literals(lists[i], i === 0 ? signature : methods[name]).join(", ");
      return i === 0
        ? `subject = ${entry}(${list})`
        : assertion(`subject.${name}(${list})`, methods[name].result, (right as unknown[])?.[i]);
    });
  }
  const values = literals(args, signature);
  if (decoder) {
    const encode = `data = Codec().${entry}(${values[0]})`;
    return [encode, assertion(`Codec().${decoder}(data)`, result, right)];
  }
  const call = (list: string[]): string => `Solution().${entry}(${list.join(", ")})`;
  if (changes === undefined) return [assertion(call(values), result, right)];
  return [
    `changed = ${values[changes]}`,
    call(values.with(changes, "changed")),
    ...right === undefined ? [] : [assertion("changed", signature.params[changes], right)],
  ];
}

/** The words of some code, outside its strings and comments. */
const wordsOf = (code: string): Set<string> =>
  new Set(code.replace(/"(\\.|[^"\\\n])*"|#.*/g, "").match(/\p{ID_Continue}+/gu));

/** A class of its own, so that it can go at the end of any file. Nothing if the case is too long. */
function testFor(problem: Problem, stored: StoredCase, file: string): string | undefined {
  const { name, input, output } = stored, expected = tidyAnswer(problem, output);
  if (input.length + expected.length > MOST_CHARACTERS) return undefined;
  if (expected !== UNKNOWN && !isAnswer(problem, expected)) return undefined;
  const isText = signatureOf(problem).result === "text";
  const right = expected === UNKNOWN ? undefined : isText ? expected : JSON.parse(expected);
  const body = statements(problem, problem.parse(input), right).map((line) => `        ${line}\n`);
  const words = name.slice(0, 40).match(/[a-z\d]+/gi) ?? [], taken = wordsOf(file);
  const stem = `Test${words.map((word) => word[0].toUpperCase() + word.slice(1)).join("")}`;
  let title = stem;
  for (let copy = 2; taken.has(title); copy++) title = `${stem}_${copy}`;
  return `class ${title}(unittest.TestCase):\n    def test_answer(self):\n${body.join("")}`;
}

/** What a test imports from the solution. A whole program has nothing. */
function className(problem: Problem): string {
  const { entry, params, methods, decoder } = signatureOf(problem);
  return params[0] === "text" ? "" : methods ? entry : decoder ? "Codec" : "Solution";
}

/** The imports that a test needs, and a file does not have yet. */
function importsFor(problem: Problem, test: string, file: string): string {
  const used = wordsOf(test),
    present = wordsOf(file.match(/^(from|import) .*/gm)?.join("\n") ?? "");
  const lacking = (names: string[]): string =>
    names.filter((name) => used.has(name) && !present.has(name)).join(", ");
  const helpers = lacking(["objection", ...HELPERS]), own = lacking([className(problem)]);
  return (/^import unittest\b/m.test(file) ? "" : "import unittest\n") +
    (helpers && `from kata_testing import ${helpers}\n`) +
    (own && `from solution import ${own}\n`);
}

/** What to add to a test file that now reads `file`, so that it tests this case too. */
export function testToPaste(
  { problem }: LocatedProblem,
  stored: StoredCase,
  file: string,
): string | undefined {
  const test = testFor(problem, stored, file);
  return test && importsFor(problem, test, file) + test;
}

/** `my_test.py` as `start` lays it, with the first sample as its example. */
export function firstTestFile({ problem, folder }: LocatedProblem, cases: StoredCase[]): string {
  const isSample = ({ name }: StoredCase): number => Number(name.startsWith("sample"));
  const test = Iterator.from(cases.toSorted((a, b) => isSample(b) - isSample(a))).map((stored) => {
    try {
      return testFor(problem, { ...stored, name: "example" }, "");
    } catch {
      return undefined; // The judge names a case that does not read.
    }
  }).find(Boolean) ?? "";
  const isImported = folder === practicePath(problem.id);
  const grade = isImported ? "" : ` "kata grade ${problem.id}" says what they catch.`;
  const imports = importsFor(problem, `${test} ${className(problem)}`, "import unittest");
  const preload = imports.includes("kata_testing") ? "" : "import kata_testing\n";
  return `# Your own tests.${grade}
import unittest

# kata_testing comes first: it gives your solution the names that LeetCode preloads.
${preload}${imports}
if __name__ == "__main__":
    unittest.main("my_test")  # Up here, so that you can add tests at the end.


${test}`;
}
