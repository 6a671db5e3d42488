import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";
import { EAGER_FROG, frogThat, RIGHT } from "./support/solutions.ts";

const FOLDER = "problems/frog-jump/submissions",
  MINE = `${FOLDER}/octocat.ts`,
  THEIRS = `${FOLDER}/hubot.ts`;
const FROG = RIGHT["frog-jump"];

async function repository(theirs = FROG) {
  const project = new Project();
  project.write(THEIRS, theirs);
  await project.initGit();
  return project;
}

/** Commits a change on a branch, and checks it from main. Returns the log and the summary. */
async function check(project: Project, code: number, change: () => unknown, flags: string[] = []) {
  await project.git("switch", "--quiet", "--force-create", "proposal", "main");
  await change();
  await project.git(
    "add",
    "--all",
    "--ignore-removal",
    "--",
    ".",
    ...(project.has(MINE) ? [] : [`:!${MINE}`]),
  );
  if (!project.has(THEIRS)) await project.git("rm", "--quiet", THEIRS);
  await project.git("commit", "--quiet", "--message", "Propose");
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

Deno.test("a right solution passes, with its time against the reference", async () => {
  using project = await repository();
  const { summary } = await check(project, 0, () => project.write(MINE, FROG));
  assertMatch(
    summary,
    /✅ ` problems\/frog-jump\/submissions\/octocat.ts ` accepted: .*× the reference's time/,
  );
  const untidy = await check(project, 1, () => project.write(MINE, FROG.replaceAll("  ", "\t")));
  assertStringIncludes(untidy.summary, "not formatted");
});

Deno.test("a solution is judged by the base commit, whatever the working folder holds", async () => {
  using project = await repository();
  await project.git("switch", "--quiet", "--create", "proposal");
  project.write(MINE, EAGER_FROG);
  await project.commit();
  project.write("problems/frog-jump/solution.ts", EAGER_FROG);
  project.remove("problems/frog-jump/cases");
  assertMatch(
    await project.expect(1, ["check-pr", "--author", "octocat"]),
    /wrong-answer\n +input +\[0,2]/,
  );
});

Deno.test("only the author's own plain file may change", async (t) => {
  using project = await repository();
  const withMode = async (mode: string) => {
    const blob = await project.git("hash-object", "-w", project.write("../blob", "../solution.ts"));
    await project.git("update-index", "--add", "--cacheinfo", mode, blob, MINE);
  };
  const changes: [string, () => unknown][] = [
    ["not the author's own submission file", () => project.write(THEIRS, `${FROG}\n`)],
    ["this deletes it", () => project.remove(THEIRS)],
    [
      "not the author's own submission file",
      () => project.write(`${FOLDER}/octocat/a_test.ts`, ""),
    ],
    [
      "not a submission",
      () => [project.write(MINE, FROG), project.write("problems/frog-jump/cases/sample-1.out", "")],
    ],
    ["not a plain file", () => withMode("120000")],
    ["not a plain file", () => withMode("100755")],
    [
      "base branch does not have",
      () => project.write("problems/other/submissions/octocat.ts", FROG),
    ],
    ["compile-error", () => project.write(MINE, 'export * from "../solution.ts";\n')],
  ];
  for (const [reason, change] of changes) {
    await t.step(
      reason,
      async () => assertStringIncludes((await check(project, 1, change)).log, reason),
    );
  }
});

Deno.test("the author's text stays text, in the summary and in the log", async () => {
  using project = await repository();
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

Deno.test("a change to a problem or to shared/ rejudges what it can affect, and names what now fails", async () => {
  using project = await repository(frogThat("if (stones[2] === 12345) return true;"));
  const stronger = () => {
    project.write("problems/frog-jump/cases/edge-new.in", "[0,1,12345]\n");
    project.write("problems/frog-jump/cases/edge-new.out", "false\n");
  };
  assertStringIncludes((await check(project, 2, stronger)).log, "--run-head");
  assertMatch(
    (await check(project, 1, stronger, ["--run-head"])).summary,
    /❌ .*hubot.ts ` wrong-answer/,
  );
  await check(project, 0, () => [stronger(), project.remove(THEIRS)], ["--run-head"]);
  const shared = await check(project, 0, () => project.write("shared/more.ts", ""), ["--run-head"]);
  assertStringIncludes(shared.log, "Rejudged 1 submission: 0 failing");
  for (const file of ["problems/stickers/generate.ts", "problems/frog-jump/README.md"]) {
    assertStringIncludes(
      (await check(project, 0, () => project.write(file, ""))).log,
      "No submission",
    );
  }
});

Deno.test("shards share out every submission once, and only the sandbox ever runs one", async () => {
  using project = new Project();
  const marking = `Deno.writeTextFileSync(${JSON.stringify(project.path("mark"))}, "");`;
  for (const handle of ["a", "b", "bench", "test"]) {
    project.write(`${FOLDER}/${handle}.ts`, marking);
  }
  const paths = [];
  for (const shard of ["1/3", "2/3", "3/3"]) {
    paths.push(
      ...(await project.json(["rejudge", "--shard", shard])).findings.map((
        { path }: { path: string },
      ) => path),
    );
  }
  assertEquals(paths.sort(), ["a", "b", "bench", "test"].map((handle) => `${FOLDER}/${handle}.ts`));
  await project.expect(2, ["rejudge", "--shard", "4/3"]);
  assertEquals((await project.deno(["test", "-A", "problems/frog-jump"])).code, 0);
  assertEquals((await project.deno(["bench", "-A", "--filter", "nothing"])).code, 0);
  assert(!project.has("mark"));
});
