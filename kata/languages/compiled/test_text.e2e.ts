import { assertEquals, assertMatch } from "@std/assert";
import type { Problem } from "@shared/authoring/contract.ts";
import * as s from "@shared/authoring/schema.ts";
import { defineTextProblem } from "@shared/authoring/text_problem.ts";
import { folderWith } from "../../../tests/support/sandbox.ts";
import { testWith } from "../../../tests/support/toolchains.ts";
import { languageNamed, loadLanguage, runnerFor } from "../languages.ts";

const VALUES = {
  aLong: [s.int(0, 2 ** 50), 2 ** 40],
  aChar: [s.oneOf("'", "a"), "'"],
  text: [s.word('a"\\'), 'a"\\'],
  reals: [s.list(s.real()), [1, 0.5]],
  rows: [s.list(s.list(s.int())), [[1, 2], []]],
  javaRows: [s.list(s.list(s.int())), [[], [3]]],
  flag: [s.bool(), true],
} as const;
const entries = Object.entries(VALUES);
const ECHO: Problem = s.defineClass({
  id: "echo",
  title: "Echo",
  entry: "Echo",
  input: {},
  calls: [0, 99],
  methods: Object.fromEntries(entries.map(([name, [x]]) => [name, { input: { x }, output: x }])),
  javaLists: ["javaRows.x", "javaRows.return"],
});
const input = ECHO.format([["Echo", ...Object.keys(VALUES)], [
  [],
  ...entries.map(([, [, x]]) => [x]),
]]);
const answers = [null, ...entries.map(([, [, x]]) => x)];

const MAINS: Record<string, (right: string, wrong: string) => string> = {
  cpp: (right, wrong) => `int main() { if (getchar() == 'r')\n${right}else\n${wrong}}`,
  java: (right, wrong) =>
    `class Main { public static void main(String[] a) throws Exception { if (System.in.read() == 'r')\n${right}else\n${wrong}} }`,
};

for (const [id, main] of Object.entries(MAINS)) {
  testWith(id, `${id}: a test to paste compiles, and fails only on a wrong answer`, async () => {
    const { starter, statementsFor, solutionFile } = await loadLanguage(languageNamed(id));
    const [right, wrong] = [answers, answers.with(5, [[1, 3], []] as never)]
      .map((output) => statementsFor!(ECHO, { name: "a", input, output: JSON.stringify(output) })!);
    const echo = starter(ECHO).replace(/throw.*/, "").replace(/throw.*/g, "return x;");
    using folder = folderWith({ [solutionFile]: echo + main(right, wrong) });
    await using runner = await runnerFor(
      defineTextProblem({ id: "a", title: "A" }),
      folder.file,
      60_000,
    );
    assertEquals((await runner.run([["r"]]))[0].fault, undefined);
    assertMatch((await runner.run([["w"]]))[0].fault!.message, /^Assertion/);
  });
}
