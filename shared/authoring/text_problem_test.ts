import { assertEquals } from "@std/assert";
import { mismatch } from "./declaration/output.ts";
import { defineTextProblem } from "./text_problem.ts";

const HEADING = { id: "t", title: "T" };

Deno.test("texts are compared word by word, and the first difference is named", () => {
  const problem = defineTextProblem({ ...HEADING, tolerance: 1e-6 });
  for (
    const [given, reason] of [
      ["10000000 \r\n\n0.5   NO", undefined],
      ["10000000 0.5000004 NO", undefined],
      ["10000001 0.5 NO", 'At line 1, word 1, expected "10000000" but got "10000001"'],
      ["10000000 0.51 NO", 'At line 2, word 1, expected "0.5" but got "0.51"'],
      ["10000000 0.5", 'At line 2, word 2, expected "NO" but the output ended'],
      ["10000000 0.5 NO 1", 'Expected the output to end, but got "1"'],
    ]
  ) assertEquals(mismatch(problem, [""], "10000000\n0.5 NO", given!), reason);
});

Deno.test("reals are exact without a tolerance, and a check replaces the comparison", () => {
  assertEquals(typeof mismatch(defineTextProblem(HEADING), [""], "0.5", "0.50"), "string");
  const check = (input: string, _: string, actual: string) =>
    input.includes(actual) ? undefined : "not in the input";
  const problem = defineTextProblem({ ...HEADING, check });
  assertEquals(["b", "c"].map((given) => mismatch(problem, ["a b"], "a", given)), [
    undefined,
    "not in the input",
  ]);
});

Deno.test("an input reaches a program with plain line ends, and a last one", () => {
  assertEquals(defineTextProblem(HEADING).parse("1\r\n2"), ["1\n2\n"]);
});

Deno.test("case matters unless the problem says otherwise", () => {
  const passes = (ignoreCase: boolean, given: string) =>
    mismatch(defineTextProblem({ ...HEADING, ignoreCase }), [""], "YES", given) === undefined;
  assertEquals([passes(true, "yEs"), passes(true, "no"), passes(false, "Yes")], [
    true,
    false,
    false,
  ]);
});

Deno.test("several answers are unknown until there is a check", () => {
  const isUnknown = (check?: () => undefined) =>
    defineTextProblem({ ...HEADING, hasSeveralAnswers: true, check }).output!.hasUnknownAnswers;
  assertEquals([isUnknown(), isUnknown(() => undefined)], [true, false]);
});
