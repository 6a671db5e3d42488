import { assertEquals } from "@std/assert";
import { typedSignatureOf } from "@shared/authoring/call.ts";
import * as s from "@shared/authoring/schema.ts";
import { starterOf } from "./python/starter.ts";
import { declarationsIn } from "./signature.ts";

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
    declarationsIn(starterOf(typedSignatureOf(problem))),
    "class Solution:\n    def f(self, tree: Optional[TreeNode]) -> int: ...",
  );
});
