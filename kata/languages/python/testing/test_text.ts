/** How a test is written for `unittest`. */
import type { Problem } from "@shared/authoring/contract.ts";
import type { LocatedProblem } from "../../language.ts";
import { type TestSyntax, testWriter } from "../../test_text.ts";

/** They are in `kata_testing`. */
const CONVERTERS: TestSyntax["converters"] = {
  linked: ["to_list", "from_list"],
  tree: ["to_tree", "from_tree"],
  graph: ["to_graph", "from_graph"],
  "random-linked": ["to_random_list", "from_random_list"],
  "n-ary": ["to_nary_tree", "from_nary_tree"],
};

function scalar(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  const escape = (letter: string): string =>
    `\\U${letter.codePointAt(0)!.toString(16).padStart(8, "0")}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escape);
}

/** The words of some code, outside its strings and comments. */
const wordsOf = (code: string): Set<string> =>
  new Set(code.replace(/"(\\.|[^"\\\n])*"|#.*/g, "").match(/\p{ID_Continue}+/gu));

/** What a test imports from the solution. A whole program has nothing. */
function className({ signature: { entry, params, methods, decoder } }: Problem): string {
  return params[0] === "text" ? "" : methods ? entry : decoder ? "Codec" : "Solution";
}

function imports({ problem }: LocatedProblem, test: string, file: string): string {
  const used = wordsOf(test);
  const present = wordsOf(file.match(/^(from|import) .*/gm)?.join("\n") ?? "");
  const lacking = (names: string[]): string =>
    names.filter((name) => used.has(name) && !present.has(name)).join(", ");
  const helpers = lacking(["objection", ...Object.values(CONVERTERS).flat().sort()]);
  const own = lacking([className(problem)]);
  return (/^import unittest\b/m.test(file) ? "" : "import unittest\n") +
    (helpers && `from kata_testing import ${helpers}\n`) +
    (own && `from solution import ${own}\n`);
}

export const writer = testWriter({
  converters: CONVERTERS,
  scalar,
  declare: (name, value) => `${name} = ${value}`,
  construct: (name, args) => `${name}(${args})`,
  receiver: (problem) => `${className(problem)}().`,
  // In Python 1 equals True, but the judge tells them apart.
  assertEqual: (actual, right, shape) =>
    `self.assert${shape === "boolean" ? "Is" : "Equal"}(${actual}, ${right})`,
  judged: (_, args, right) => [
    "# The judge's own rule decides, so any right answer passes.",
    `args = ${args}`,
    `self.assertIsNone(objection(args${right === undefined ? "" : `, right=${right}`}))`,
  ],
  // A class of its own, so that it can go at the end of any file.
  test(name, statements, file) {
    const words = name.slice(0, 40).match(/[a-z\d]+/gi) ?? [], taken = wordsOf(file);
    const stem = `Test${words.map((word) => word[0].toUpperCase() + word.slice(1)).join("")}`;
    let title = stem;
    for (let copy = 2; taken.has(title); copy++) title = `${stem}_${copy}`;
    const body = statements.map((line) => `        ${line}\n`).join("");
    return `class ${title}(unittest.TestCase):\n    def test_answer(self):\n${body}`;
  },
  imports,
  exampleName: "example",
  file(located, heading, example) {
    const needed = imports(located, `${example} ${className(located.problem)}`, "import unittest");
    return `# ${heading}
import unittest

# kata_testing comes first: it gives your solution the names that LeetCode preloads.
${needed.includes("kata_testing") ? "" : "import kata_testing\n"}${needed}
if __name__ == "__main__":
    unittest.main("my_test")  # Up here, so that you can add tests at the end.


${example}`;
  },
});
