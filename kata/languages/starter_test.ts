import { assertEquals } from "@std/assert";
import * as s from "@shared/authoring/schema.ts";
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
  assertEquals(declarationsIn(problem.starter), "function f(tree: TreeNode | null): number;");
  assertEquals(
    declarationsIn(starterOf(STARTER, problem.signature)),
    "class Solution:\n    def f(self, tree: Optional[TreeNode]) -> int: ...",
  );
});
