import { assertEquals } from "@std/assert";
import * as s from "@shared/authoring/schema.ts";
import { STARTER as CPP } from "./cpp/starter.ts";
import { STARTER } from "./python/starter.ts";
import { declarationsIn, starterOf } from "./starter.ts";

Deno.test("a signature is a starter's declarations alone", () => {
  const tree = s.tree(s.int());
  const problem = s.defineProblem({
    id: "a",
    title: "A",
    entry: "f",
    input: { tree },
    output: s.int(),
  });
  assertEquals(
    declarationsIn(starterOf(CPP, problem.signature)),
    "class Solution {\npublic:\n    int f(TreeNode* tree);\n};",
  );
  assertEquals(
    declarationsIn(starterOf(STARTER, problem.signature)),
    "class Solution:\n    def f(self, tree: Optional[TreeNode]) -> int: ...",
  );
});
