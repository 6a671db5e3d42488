import { assertEquals, assertMatch } from "@std/assert";
import { Project, until, WINDOWS } from "../../tests/support/project.ts";
import { FROG, frogThat } from "../../tests/support/solutions.ts";

Deno.test("Ctrl-C in mock --end keeps the debrief for the next", { ignore: WINDOWS }, async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["mock"]);
  project.write("practice/hop/solution.ts", frogThat("while (stones);"));
  const ending = project.spawn(Deno.execPath(), project.kataArgs(["mock", "--end"]));
  // The supplied tests come back just before the judge starts.
  await until(() => project.has("practice/hop/solution_test.ts"), () => "the judge to start");
  ending.kill("SIGINT");
  await ending.stdin.close();
  assertEquals((await ending.output()).success, false);

  project.write("practice/hop/solution.ts", FROG);
  assertMatch(await project.expect(0, ["mock", "--end"]), /accepted[^]*Model solution/);
  assertEquals((await project.json(["stats"])).mocks.length, 1);
  assertMatch(await project.expect(2, ["mock", "--end"]), /No mock is running/);
});
