import { assertEquals } from "@std/assert";
import { answerOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import * as s from "@shared/authoring/schema.ts";
import { standIn } from "./stand_in.ts";

const HEADING = { id: "a", title: "A", entry: "f", output: s.bool() }, n = s.size(0, 3);

/** Whether it is the mistake that answers this input, and not the reference. */
function reachesMistake(problem: Problem, args: unknown[]) {
  const played = standIn({ problem, reference: () => false, mistake: () => true });
  return answerOf(problem.signature!, played, args) === "true";
}

Deno.test("a mistake answers only inputs that the statement allows, cycles and named nodes too", () => {
  const digit = s.int(0, 9);
  const cycle = s.defineProblem({
    ...HEADING,
    input: { head: s.linkedList(digit, n), pos: s.cycleAt(n) },
  });
  const named = s.defineProblem({ ...HEADING, input: { root: s.tree(digit), p: s.treeNode() } });
  for (
    const [problem, args, isAllowed] of [
      [cycle, [[5, 5], 0], true],
      [cycle, [[], -1], true],
      [cycle, [[5, 10], 0], false],
      [named, [[1, 2], 2], true],
      [named, [[10, 2], 2], false],
    ] as [Problem, unknown[], boolean][]
  ) assertEquals(reachesMistake(problem, args), isAllowed, JSON.stringify(args));
});
