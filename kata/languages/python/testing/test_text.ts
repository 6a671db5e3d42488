/** How a test is written for `unittest`. */
import type { Problem } from "@shared/authoring/contract.ts";
import { type TestSyntax, testWriter, wordsOf } from "../../test_text.ts";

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

/** What a test imports from the solution. A whole program has nothing. */
function className({ signature: { entry, params, methods, decoder } }: Problem): string {
  return params[0] === "text" ? "" : methods ? entry : decoder ? "Codec" : "Solution";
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
  homes: ({ problem }) => ({
    "": ["unittest"],
    kata_testing: ["objection", ...Object.values(CONVERTERS).flat()],
    solution: [className(problem)],
  }),
  importOf: (names, home) => `${home && `from ${home} `}import ${names}`,
  imported: /(?<=^(from \S+ )?import ).*/gm,
  exampleName: "example",
  file(problem, heading, example, importsOf) {
    const needed = importsOf(`${example.replace("unittest", "")} ${className(problem)}`);
    return `# ${heading}
import unittest

# kata_testing comes first: it gives your solution the names that LeetCode preloads.
${needed.includes("kata_testing") ? "" : "import kata_testing\n"}${needed}
if __name__ == "__main__":
    unittest.main("my_test")  # Up here, so that you can add tests at the end.


${example}`;
  },
});
