import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG, frogThat } from "./support/solutions.ts";

const FOLDER = "problems/hop/submissions",
  MINE = `${FOLDER}/octocat.ts`,
  THEIRS = `${FOLDER}/hubot.ts`;

async function repository(theirs = FROG) {
  const project = new Project(["hop"]);
  project.write(THEIRS, theirs);
  await project.initGit();
  return project;
}

/** Commits a change on a branch, and checks it from main. Returns the log and the summary. */
async function check(project: Project, code: number, change: () => unknown, flags: string[] = []) {
  await project.git("switch", "--quiet", "--force-create", "proposal", "main");
  await change();
  await project.commit("Propose");
  await project.git("switch", "--quiet", "--force", "main");
  const summary = project.write("../summary.md", "");
  const log = await project.expect(code, [
    "check-pr",
    "--author",
    "OctoCat",
    "--head",
    "proposal",
    "--summary",
    summary,
    ...flags,
  ]);
  return { log, summary: project.read(summary) };
}

Deno.test("a solution's pull request", async (t) => {
  using project = await repository();
  await t.step("a right solution must be formatted too", async () => {
    const { summary } = await check(
      project,
      1,
      () => project.write(MINE, FROG.replaceAll("  ", "\t")),
    );
    assertMatch(
      summary,
      /❌ ` problems\/hop\/submissions\/octocat.ts ` is accepted[^]*not formatted/,
    );
  });

  await t.step("a pull request that breaks a rule is refused", async () => {
    for (
      const [reason, file, source] of [
        ["not the author's own", THEIRS, `${FROG}\n`],
        ["base branch does not have", "problems/other/submissions/octocat.ts", FROG],
        ["compile-error", MINE, 'export * from "../solution.ts";\n'],
      ]
    ) {
      assertStringIncludes(
        (await check(project, 1, () => project.write(file, source))).log,
        reason,
      );
    }
  });

  await t.step("the author's text stays text, in the summary and in the log", async () => {
    const words = JSON.stringify("```\n# <img src=x>\n::error::a\n##[error]\x1b[2J");
    const { log, summary } = await check(
      project,
      1,
      () => project.write(MINE, frogThat(`throw new Error(${words});`)),
    );
    assertStringIncludes(
      summary,
      "````text\nError: ```\n# <img src=x>\n::error::a\n##[error]\\u{1b}[2J\n````",
    );
    assert(!log.includes("::") && !log.includes("##[") && !log.includes("\x1b"));
  });
});

Deno.test("a solution is judged by the base commit, whatever the working folder holds", async () => {
  using project = await repository();
  await project.git("switch", "--quiet", "--create", "proposal");
  project.write(MINE, EAGER_FROG);
  await project.commit();
  project.write("problems/hop/solution.ts", EAGER_FROG);
  project.remove("problems/hop/cases");
  assertMatch(
    await project.expect(1, ["check-pr", "--author", "octocat"]),
    /wrong-answer\n +input +\[0,2]/,
  );
});

Deno.test("a change to a problem rejudges its submissions, and names what now fails", async () => {
  using project = await repository(
    frogThat("if (stones.join() === '0,1,2,77,150,151') return true;"),
  );
  const stronger = () => {
    project.write("problems/hop/cases/edge-new.in", "[0,1,2,77,150,151]\n");
    project.write("problems/hop/cases/edge-new.out", "false\n");
  };
  assertStringIncludes((await check(project, 2, stronger)).log, "--run-head");
  assertMatch(
    (await check(project, 1, stronger, ["--run-head"])).summary,
    /❌ .*hubot.ts ` wrong-answer/,
  );
});

Deno.test("a solution that is too slow fails submit and its check", async () => {
  using project = new Project([]);
  await project.expect(0, ["new", "top"]);
  project.edit("problems/top/problem.ts", "[1, 100]", "[1, 10_000]");
  await project.initGit();
  project.write(
    "practice/top/solution.ts",
    `export const largest = (all: number[]): number =>
      all.filter((a) => all.filter((b) => b > a).length === 0)[0];`,
  );
  const said = await project.expect(0, ["submit", "top", "--handle", "octocat", "--draft"]);
  assertMatch(said, /too-slow[^]*as a draft/);
  const args = ["check-pr", "--author", "octocat", "--head", "solve/top/octocat"];
  assertMatch(await project.expect(1, args), /octocat.ts too-slow\n +growth +\S/);
});

Deno.test("where nothing can confine a submission, its check fails and does not run it", async () => {
  using project = new Project(["hop"]);
  project.edit("kata/system/confine.ts", /(?<=function whyUnconfined.*\n)/, 'return "No way";');
  await project.initGit();
  const marking = `open(${JSON.stringify(project.path("mark"))}, "w")`;
  const { log } = await check(project, 2, () => project.write(`${FOLDER}/octocat.py`, marking));
  assertMatch(log, /octocat.py was not run.*No way/);
  assert(!project.has("mark"));
});

Deno.test("shards share out every submission once, and only the sandbox ever runs one", async () => {
  using project = new Project(["hop"]);
  const marking = `Deno.writeTextFileSync(${JSON.stringify(project.path("mark"))}, "");`;
  for (const handle of ["a_test", "bench", "test"]) {
    project.write(`${FOLDER}/${handle}.ts`, marking);
  }
  const paths = [];
  for (const shard of ["1/2", "2/2"]) {
    paths.push(
      ...(await project.json(["rejudge", "--shard", shard])).findings.map((
        { path }: { path: string },
      ) => path),
    );
  }
  assertEquals(paths.sort(), ["a_test", "bench", "test"].map((handle) => `${FOLDER}/${handle}.ts`));
  await project.expect(2, ["rejudge", "--shard", "4/3"]);
  project.write("problems/hop/a_test.ts", "");
  assertEquals((await project.deno(["test", "-A", "--no-check", "problems/hop"])).code, 0);
  await project.deno(["bench", "-A", "--no-check", "--filter", "nothing"]);
  assert(!project.has("mark"));
});
