import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";
import { testWith } from "./support/toolchains.ts";

const ATTEMPT = "practice/hop/solution.ts";
const fileOf = (handle: string) => `problems/hop/submissions/${handle}.ts`;

Deno.test("a group on one remote", async (t) => {
  using project = new Project(["hop"]);
  await project.initGit();
  await project.git("clone", "--quiet", "--bare", ".", "../shared.git");
  await project.git("remote", "add", "origin", "../shared.git");
  await project.git("fetch", "--quiet");

  await t.step("a draft is committed, and its check shows the counterexample", async () => {
    project.write(ATTEMPT, EAGER_FROG);
    const log = await project.expect(0, [
      "submit",
      "hop",
      "--handle",
      "stuck",
      "--draft",
      "--push",
    ]);
    assertMatch(log, /wrong-answer[^]*as a draft/);
    const check = ["check-pr", "--author", "stuck", "--head", "solve/hop/stuck"];
    assertMatch(await project.expect(1, check), /wrong-answer\n +input +\[0,2]/);
  });

  await t.step("the board tells merged, open and draft apart", async () => {
    for (const handle of ["waiting", "squashed"]) {
      await project.git("switch", "--quiet", "--create", `solve/hop/${handle}`, "main");
      project.write(fileOf(handle), FROG);
      await project.commit();
    }
    await project.git("switch", "--quiet", "solve/hop/stuck");
    await project.git("commit", "--quiet", "--allow-empty", "--message", "A reviewer's commit");
    await project.git("switch", "--quiet", "main");
    project.write(fileOf("squashed"), FROG);
    project.write(fileOf("wrong"), EAGER_FROG);
    project.write(
      "group.json",
      '{"assignments":[{"name":"Week 1","due":"2020-01-31","katas":["hop"]}]}',
    );
    await project.commit();
    const none = { merged: [], open: [], draft: [] };
    assertEquals((await project.json(["board"])).people, [
      { ...none, handle: "squashed", merged: ["hop"] },
      { ...none, handle: "stuck", draft: ["hop"] },
      { ...none, handle: "waiting", open: ["hop"] },
      { ...none, handle: "wrong", merged: ["hop"] },
    ]);
    assertMatch(
      await project.expect(0, ["board", "--markdown"]),
      /^### Week 1, due 2020-01-31\n[^]*\| hop \| merged \| draft \| open \| merged \|\n$/,
    );
  });

  await t.step("merged solutions can be read only after a pass", async () => {
    assertStringIncludes(await project.expect(2, ["solutions", "hop"]), "Pass it first");
    project.write(ATTEMPT, FROG);
    await project.expect(0, ["judge", "hop"]);
    const { solutions: [right, wrong] } = await project.json(["solutions", "hop"]);
    assertEquals([right.handle, right.source, right.ms > 0], ["squashed", FROG, true]);
    assertEquals([wrong.verdict, wrong.ms], ["wrong-answer", null]);
  });
});

const STATEMENT = `9001. Double It

Given an integer n, return twice its worth, whatever the weather.

Example 1:
Input: n = 2
Output: 4

Constraints:
1 <= n <= 100
n is a number that the moon approves of.
`;

Deno.test("an imported problem becomes a catalogue folder, without its statement", async () => {
  using project = new Project([]);
  await project.expect(0, ["import", project.write("a.txt", STATEMENT), "--id", "mine"]);
  const make = ["new", "double", "--from", "mine"];
  project.write("practice/mine/solution.ts", "const twice = (n: number) => n;");
  assertStringIncludes(await project.expect(1, make), "must pass");
  assert(!project.has("problems/double"));

  project.write("practice/mine/solution.ts", "const twice = (n: number) => _.sum([n, n]);");
  const lodash = await project.expect(2, ["new", "other", "--from", "mine"]);
  assertStringIncludes(lodash, "cannot be the reference: _ is not defined");
  assert(!project.has("problems/other"));

  project.write("practice/mine/solution.ts", "const twice = (n: number) => 2 * n;");
  assertStringIncludes(await project.expect(0, make), "the moon");
  for (const file of ["README.md", "problem.ts"]) {
    assert(!/weather|moon/.test(project.read(`problems/double/${file}`)), file);
  }
  assert(project.has("problems/double/__snapshots__"));
  const { verdict, checked } = await project.json(["judge", "double", "practice/mine/solution.ts"]);
  assertEquals([verdict, checked > 50], ["accepted", true]);
});

testWith("python", "a Python attempt becomes a reference that judges others", async () => {
  using project = new Project([]);
  await project.expect(0, [
    "import",
    project.write("a.txt", STATEMENT),
    "--id",
    "mine",
    "--lang",
    "py",
  ]);
  const solution = (answer: string) =>
    `class Solution:\n    def twice(self, n): return ${answer}\n`;
  project.write("practice/mine/solution.py", solution("2 * n"));
  await project.expect(0, ["new", "double", "--from", "mine"]);
  assertStringIncludes(await project.expect(0, ["verify", "double"]), "solution.ts is missing");
  project.write("problems/double/submissions/right.py", solution("n + n"));
  project.write("problems/double/submissions/wrong.py", solution("n * n"));
  assertMatch(await project.expect(1, ["rejudge"]), /right.py accepted[^]*wrong.py wrong-answer/);
});
