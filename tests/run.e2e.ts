import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";
import { EAGER_FROG, frogThat } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts";

Deno.test("run shows the prints and both answers, and exits 1 on a wrong one", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write(ATTEMPT, frogThat("console.log('stones', stones.length);"));
  assertMatch(
    await project.expect(0, ["run", "hop"], { input: "\ufeffstones = [0, 1]\r\n" }),
    /✓ right[^]*prints +stones 2\n +actual +true\n +expected +true/,
  );
  project.write(ATTEMPT, EAGER_FROG);
  const { verdict, actual, expected } = await project.json(["run", "hop", "--case", "edge-0-2"]);
  assertEquals([verdict, actual, expected], ["wrong-answer", "true", "false"]);
  await project.expect(1, ["run", "hop", project.write("mine.txt", "[0,2,4]")]);
  assertEquals((await project.json(["run", "hop", "stones = [0, 1, 3]"])).input, "[0,1,3]\n");
  assertEquals((await project.json(["run", "hop", "[0,", "1]"])).input, "[0,1]\n");
  assertStringIncludes(await project.expect(2, ["run", "hop", "gone.txt"]), "no file gone.txt");
  assertStringIncludes(await project.expect(2, ["run", "hop"], { input: "[0," }), "line 1");
  assertEquals((await project.json(["list"])).problems[0].verdict, null);
});

Deno.test("a saved case, and one with no answer, run in the judge and the supplied tests", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write(ATTEMPT, frogThat("if (stones.at(-1) === 177) return true;"));
  const save = ["run", "hop", "--save", "far-stone"], input = "[0,1,177]";
  await project.expect(1, save, { input });
  assertStringIncludes(await project.expect(2, save, { input: "[0,1]" }), "already");
  assertEquals(project.read("practice/hop/counterexamples/far-stone.out"), "false\n");

  project.remove("practice/hop/counterexamples/far-stone.out");
  assertEquals((await project.json(["judge", "hop"])).cases[0].name, "far-stone");
  project.remove("practice/hop/counterexamples/counterexample-1.in");
  await project.expect(1, ["judge", "hop", "--case", "far-stone"]);
  const tested = await project.deno(["test", "--no-check", "practice/hop/solution_test.ts"]);
  assert(tested.code === 1 && /far-stone.*FAILED/.test(tested.stdout), tested.all);
});
