import { assertEquals } from "@std/assert";
import { defineProblem, int } from "./schema.ts";
import { ensure, type Witness, witnessFlaw } from "./witness.ts";

const problem = defineProblem({
  id: "root",
  title: "Root",
  entry: "root",
  input: { n: int(0, 99) },
  output: int(),
});

function flaw(found: number | undefined, answer: string) {
  const witness: Witness<[number], number> = {
    find: () => found,
    hasNone: (answer) => answer === -1,
    proves: (root, n) => (ensure(root * root === n, "its square is n"), root),
    show: (root) => ({ says: `${root} × ${root}` }),
  };
  return witnessFlaw(problem, witness, [9], answer);
}

Deno.test("a witness must keep the rules, give the right answer, and be there when one is due", () => {
  assertEquals([flaw(3, "3"), flaw(undefined, "-1")], [undefined, undefined]);
  assertEquals(flaw(4, "3"), "it breaks the rule that its square is n");
  assertEquals(flaw(-3, "3"), "it proves -3, not 3");
  assertEquals(flaw(undefined, "3"), "none is found for 3");
});
