/** An input and its answer as a test of the learner's own: the first one, and each one to paste. */
import { type Method, signatureOf } from "@shared/authoring/call.ts";
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { isAnswer, tidyAnswer, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { isNodeShape, leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { practicePath } from "../../../system/paths.ts";
import type { LocatedProblem } from "../../language.ts";

const isImported = ({ problem, folder }: LocatedProblem): boolean =>
  folder === practicePath(problem.id);

/** Nobody pastes more than this. The supplied suite has the input anyway. */
const MOST_CHARACTERS = 1000;
const MAKERS: Record<string, string> = { linked: "toList", tree: "toTree" };
const READERS: Record<string, string> = { linked: "fromList", tree: "fromTree" };

/** Code that makes a value. With no shape, lists and trees stay arrays. */
function literal(value: unknown, shape?: Shape): string {
  if (!Array.isArray(value)) return printable(JSON.stringify(value));
  const part = (i: number): Shape | undefined =>
    typeof shape === "object" ? ("list" in shape ? shape.list : shape.tuple[i]) : undefined;
  const list = `[${value.map((item, i) => literal(item, part(i))).join(", ")}]`;
  return typeof shape === "string" && shape in MAKERS ? `${MAKERS[shape]}(${list})` : list;
}

const literals = (values: unknown[], shapes: Shape[]): string[] =>
  values.map((value, i) => literal(value, shapes[i]));

function assertion(code: string, shape: Shape, right: unknown): string {
  if (shape === "void" || right === undefined) return `${code};`;
  const actual = typeof shape === "string" && shape in READERS
    ? `${READERS[shape]}(${code})`
    : code;
  return `assertEquals(${actual}, ${literal(right)});`;
}

/** `right` is missing where nobody knows the answer, and the test is then only that nothing throws. */
function statements(problem: Problem, args: Input, right: unknown): string[] {
  const { entry, decoder, copies, params, result, changes, methods } = signatureOf(problem);
  const calls = [{ params, result }, ...Object.values(methods ?? {})];
  // Contest text is compared by the problem's own rule, and most kinds of node have no short form.
  const needsJudge = copies ||
    calls.some(({ params, result }) =>
      params.flatMap(leavesOf).some((shape) => isNodeShape(shape) && !(shape in MAKERS)) ||
      (leavesOf(result).some(isNodeShape) && !(typeof result === "string" && result in READERS))
    );
  const solution = decoder ? `roundTrip(${entry}, ${decoder})` : entry;
  if (right === undefined) {
    if (needsJudge) return [`answerOf(signatureOf(problem), ${solution}, ${literal(args)});`];
  } else if (needsJudge || problem.output?.lenient || calls.some((c) => c.result === "text")) {
    return [
      "// The judge's own rule decides, so any right answer passes.",
      `const args = ${literal(args)};`,
      `const right = ${literal(right)};`,
      `assertEquals(objection(problem, ${solution}, args, right), undefined);`,
    ];
  }
  if (methods) {
    const [names, lists] = args as [string[], unknown[][]];
    return names.map((name, i) => {
      const method: Method = i === 0 ? { params, result } : methods[name];
      const list = literals(lists[i], method.params).join(", ");
      return i === 0
        ? `const subject = new ${entry}(${list});`
        : assertion(`subject.${name}(${list})`, method.result, (right as unknown[])?.[i]);
    });
  }
  const values = literals(args, params);
  if (decoder) return [assertion(`${decoder}(${entry}(${values[0]}))`, result, right)];
  if (changes === undefined) return [assertion(`${entry}(${values.join(", ")})`, result, right)];
  return [
    `const changed: Parameters<typeof ${entry}>[${changes}] = ${values[changes]};`,
    `${entry}(${values.with(changes, "changed").join(", ")});`,
    ...(right === undefined ? [] : [assertion("changed", params[changes], right)]),
  ];
}

/** A test for one case, or nothing if the case is too long or does not read. */
function testFor(problem: Problem, { name, input, output }: StoredCase): string | undefined {
  const expected = tidyAnswer(problem, output);
  if (input.length + expected.length > MOST_CHARACTERS) return undefined;
  if (expected !== UNKNOWN && !isAnswer(problem, expected)) return undefined;
  const isText = (problem.output?.shape ?? signatureOf(problem).result) === "text";
  const right = expected === UNKNOWN ? undefined : isText ? expected : JSON.parse(expected);
  const body = statements(problem, problem.parse(input), right).map((line) => `  ${line}\n`);
  return `Deno.test(${literal(name)}, () => {\n${body.join("")}});\n`;
}

/** The imports that a test needs, and a file does not have yet. */
function importsFor(located: LocatedProblem, test: string, file: string): string {
  const { id } = located.problem, { entry, decoder } = signatureOf(located.problem);
  const words = (code: string): Set<string> => new Set(code.match(/[\p{ID_Continue}$]+/gu));
  const used = words(test.replace(/"(\\.|[^"\\])*"|\/\/.*/g, ""));
  const present = words(file.match(/^\s*import\s[^"']*/gm)?.join() ?? "");
  const homes: [string, string[]][] = [
    ["@std/assert", ["assertEquals"]],
    ["@shared/authoring/accepts.ts", ["objection"]],
    ["@shared/authoring/call.ts", ["answerOf", "roundTrip", "signatureOf"]],
    ["@shared/nodes.ts", ["fromList", "fromTree", "toList", "toTree"]],
    [isImported(located) ? "./problem.ts" : `../../problems/${id}/problem.ts`, ["problem"]],
    ["./solution.ts", decoder ? [entry, decoder].sort() : [entry]],
  ];
  return homes.map(([home, names]) => {
    const lacking = names.filter((name) => used.has(name) && !present.has(name));
    return lacking.length > 0 ? `import { ${lacking.join(", ")} } from "${home}";\n` : "";
  }).join("");
}

/** What to add to a test file that now reads `file`, so that it tests this case too. */
export function testToPaste(
  located: LocatedProblem,
  stored: StoredCase,
  file: string,
): string | undefined {
  const test = testFor(located.problem, stored);
  return test && importsFor(located, test, file) + test;
}

/** `my_test.ts` as `start` lays it, with the first sample as its example. */
export function firstTestFile(located: LocatedProblem, cases: StoredCase[]): string {
  const { problem } = located;
  const isSample = ({ name }: StoredCase): number => Number(name.startsWith("sample"));
  const test = Iterator.from(cases.toSorted((a, b) => isSample(b) - isSample(a))).map((stored) => {
    try {
      return testFor(problem, { ...stored, name: "an example from the statement" });
    } catch {
      return undefined; // The judge names a case that does not read.
    }
  }).find(Boolean);
  const grade = isImported(located) ? "" : ` "kata grade ${problem.id}" says what they catch.`;
  const imports = importsFor(located, test ?? `assertEquals ${problem.entry}`, "").trimEnd();
  // Where that export is missing, Deno's error quotes this line, and the advice with it.
  return `// Your own tests.${grade}
${imports} // Needs the word "export" before it there.

${
    test ??
      `Deno.test("it is exported", () => assertEquals(typeof ${problem.entry}, "function"));\n`
  }`;
}
