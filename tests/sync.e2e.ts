import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts";

Deno.test("practice commits itself whatever the user's git settings, and only itself", async () => {
  using project = new Project(["hop"]);
  await project.initGit();
  const hook = project.write("../template/hooks/pre-commit", "#!/bin/sh\nexit 1\n");
  Deno.chmodSync(project.path(hook), 0o755);
  const template = project.path("../template").replaceAll("\\", "/");
  const settings = project.write(
    "../gitconfig",
    `[core]\nhooksPath = ${template}/hooks\n[init]\ntemplateDir = ${template}
[commit]\ngpgSign = true\n[user]\nuseConfigOnly = true\n`,
  );
  const env = {
    GIT_CONFIG_GLOBAL: project.path(settings),
    GIT_DIR: project.path(".git"),
    GIT_INDEX_FILE: project.path(".git/index"),
  };
  await project.expect(0, ["start", "hop"], { env });
  assert(!(await project.git("clean", "-ndx")).includes("practice"));
  project.write(ATTEMPT, EAGER_FROG);
  await project.expect(1, ["judge", "hop"], { env });
  await project.expect(0, ["reset", "hop"], { env });
  assertEquals(
    await project.git("-C", "practice", "log", "--format=%s"),
    "Reset hop\nJudge hop: wrong-answer\nStart hop",
  );
  assertEquals(await project.git("-C", "practice", "status", "--porcelain"), "");
  assertEquals(await project.git("status", "--porcelain"), "");
  assertEquals(await project.git("log", "--format=%s"), "Start");

  await project.git("clone", "--quiet", "--bare", ".", "../fork.git");
  assertStringIncludes(await project.expect(2, ["sync", "."], { env }), "this project itself");
  assertStringIncludes(
    await project.expect(2, ["sync", "../fork.git"], { env }),
    "other than practice",
  );

  // A broken repository, and then no git at all.
  project.write("practice/.git/HEAD", "nonsense");
  assertStringIncludes(await project.expect(0, ["reset", "hop"], { env }), "not backed up");
  project.remove("practice/.git");
  for (const isSaid of [true, false]) {
    const said = await project.expect(0, ["reset", "hop"], { env: { PATH: project.outside } });
    assertEquals(said.includes("no backup"), isSaid);
  }
  assertEquals(await project.git("log", "--format=%s"), "Start");
});

Deno.test("two machines merge their progress, and keep both of one attempt", async () => {
  using project = new Project();
  // They take turns in one copy of the tool, which is quicker than two.
  let machine = "home";
  function moveTo(next: string) {
    Deno.renameSync(project.path("practice"), project.path(machine));
    if (project.has(next)) Deno.renameSync(project.path(next), project.path("practice"));
    machine = next;
  }
  const remote = join(project.outside, "my remote.git");
  await project.git("init", "--quiet", "--bare", remote);
  await project.expect(0, ["start", "hop"]);
  project.write(ATTEMPT, FROG);
  await project.expect(0, ["judge", "hop"]);
  assertStringIncludes(await project.expect(2, ["sync"]), "Name a remote");
  await project.expect(0, ["sync", "../my remote.git"]);
  assertStringIncludes(await project.git("-C", remote, "ls-tree", "HEAD"), "progress.json");

  moveTo("work");
  await project.expect(0, ["start", "hop"]);
  await project.expect(0, ["hint", "max-of"]);
  await project.expect(0, ["sync", remote]);
  assertEquals(project.read(ATTEMPT), FROG);
  project.write(ATTEMPT, EAGER_FROG);
  await project.expect(0, ["sync"]);

  moveTo("home");
  project.write(ATTEMPT, `${FROG}// At home.\n`);
  assertMatch(await project.expect(0, ["sync"]), /Both sides changed .*history.001\.ts/);
  moveTo("work");
  await project.expect(0, ["sync"]);
  assertEquals(project.read(ATTEMPT), `${FROG}// At home.\n`);
  assertEquals(project.read("practice/hop/history/001.ts"), EAGER_FROG);
  const [hop, maxOf] = (await project.json(["list"])).problems;
  assertEquals([hop.state, hop.passes, maxOf.hints], ["passed", 1, 1]);
});
