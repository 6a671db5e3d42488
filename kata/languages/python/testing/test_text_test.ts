import { assertEquals, assertMatch } from "@std/assert";
import * as s from "@shared/authoring/schema.ts";
import { writer } from "./test_text.ts";

const HEADING = { id: "a", title: "A", entry: "f" };

Deno.test("a pasted test brings only the imports that its file lacks, under a new name", () => {
  const problem = s.defineCodec({ ...HEADING, decoder: "g", input: { root: s.tree(s.int()) } });
  const stored = { name: "case-1", input: "[1,null,2]", output: "[1,null,2]" };
  const paste = (file: string) => writer.testText({ problem, folder: "" }, stored, file)!;
  const test = `(unittest.TestCase):
    def test_answer(self):
        data = Codec().f(to_tree([1, None, 2]))
        self.assertEqual(from_tree(Codec().g(data)), [1, None, 2])
`;
  const imports =
    "import unittest\nfrom kata_testing import from_tree, to_tree\nfrom solution import Codec\n";
  assertEquals(paste(""), `${imports}class TestCase1${test}`);
  assertEquals(paste(paste("")), `class TestCase1_2${test}`);
});

Deno.test("text stays text in a pasted test", () => {
  const odd = '"\\\n\u202e', word = s.word(odd);
  const problem = s.defineProblem({ ...HEADING, input: { word }, output: s.bool() });
  const stored = { name: "x):\nexit()", input: JSON.stringify(odd), output: "true" };
  assertMatch(
    writer.testText({ problem, folder: "" }, stored, "")!,
    /^class TestXExit\(.*\n.*\n +self\.assertIs\(Solution\(\)\.f\("\\"\\\\\\n\\U0000202e"\), True\)$/m,
  );
});
