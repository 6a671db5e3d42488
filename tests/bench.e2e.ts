import { assert, assertEquals, assertMatch } from "@std/assert";
import { addKind } from "./support/kinds.ts";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";

Deno.test("bench ranks what is right, at four sizes, and times nothing that is wrong", async () => {
  using project = new Project(["hop"]);
  project.write("problems/hop/fast.ts", FROG);
  project.write("problems/hop/submissions/octocat.ts", EAGER_FROG);
  project.write("practice/hop/solution.ts", FROG);
  const [{ results }] = (await project.json(["bench", "hop"])).problems;
  const wrong = results.pop();
  assertEquals([wrong.name, wrong.verdict, wrong.ms], ["@octocat", "wrong-answer", null]);
  assertEquals(results.map(({ kind, file }: Record<string, string>) => `${kind} ${file}`).sort(), [
    "approach problems/hop/solution.ts",
    "attempt practice/hop/solution.ts",
    "reference problems/hop/fast.ts",
  ]);
  const reference = results.find(({ kind }: { kind: string }) => kind === "reference");
  for (const [i, { worstMs, ratio, growth }] of results.entries()) {
    assertEquals([ratio, growth.map(({ n }: { n: number }) => n)], [worstMs / reference.worstMs, [
      5,
      10,
      20,
      40,
    ]]);
    assert(i === 0 || results[i - 1].worstMs <= worstMs);
  }
});

Deno.test("bench times a class, and a bare deno bench loads only the benchmarks", async () => {
  using project = new Project([]);
  addKind(project, "calls");
  assertMatch(await project.expect(0, ["bench"]), /reference .* 1\.00× +█[^]*calls +3 +5 +10 +20/);
  const { code, all } = await project.deno(["bench", "--no-check", "--filter", "nothing"]);
  assertEquals(code, 0, all);
});
