// Everything under fixtures/released was written by a release. None of it may be edited.
import { cpSync } from "node:fs";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { FIXTURES, Project } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

/** An imported problem with no second solution has only its examples checked. */
function passOf(project: Project, id: string) {
  const hasAnswers = [
    `problems/${id}`,
    ...["ts", "py"].map((to) => `practice/${id}/brute_force.${to}`),
  ];
  return hasAnswers.some((path) => project.has(path)) ? "accepted" : "unchecked";
}

Deno.test("a practice folder of the first release opens whole", async () => {
  const old = join(FIXTURES, "released", "practice");
  const { problems } = JSON.parse(Deno.readTextFileSync(join(old, "progress.json")));
  const [id] = Object.keys(problems), at = `practice/${id}`;
  using project = new Project(Object.keys(problems));
  cpSync(old, project.path("practice"), { recursive: true });

  const tested = await project.deno(["test", at]);
  assert(tested.code === 0 && tested.stdout.includes("counterexample-1"), tested.all);
  const listed = (await project.json(["list"])).problems.find((kata: { id: string }) =>
    kata.id === id
  );
  assertEquals({ ...listed, ...problems[id] }, listed);
  const { verdict, cases } = await project.json(["judge", id]);
  assertEquals([verdict, cases[0].name], ["accepted", "counterexample-1"]);

  const attempt = project.read(`${at}/solution.ts`);
  await project.expect(0, ["restore", id, "1"]);
  assertEquals(
    project.read(`${at}/solution.ts`),
    Deno.readTextFileSync(join(old, id, "history", "001.ts")),
  );
  await project.expect(0, ["restore", id, "2"]);
  assertEquals(project.read(`${at}/solution.ts`), attempt);
});

/** Clones `practice/` from a remote that has this history, as `git fast-export` wrote it. */
async function clonePractice(project: Project, history: string) {
  await project.git("init", "--quiet", "--bare", "--initial-branch=main", "../remote.git");
  await project.run("git", ["-C", "../remote.git", "fast-import"], { input: history });
  await project.git("clone", "--quiet", "../remote.git", "practice");
}

Deno.test("the second release's remote and its practice repository open whole", async () => {
  const history = Deno.readTextFileSync(join(FIXTURES, "released", "second_practice.txt"));
  const [id] = history.match(/(?<=^Reset ).+/m)!, at = `practice/${id}`;
  using project = new Project([id]);
  await clonePractice(project, history);

  const { problems } = JSON.parse(project.read("practice/progress.json"));
  const listed = (await project.json(["list"])).problems;
  assertEquals(listed.map(({ id }: { id: string }) => id), [id, "double", "evens"]);
  for (const kata of listed) {
    assertEquals({ ...kata, ...problems[kata.id] }, kata);
    assertEquals((await project.json(["judge", kata.id])).verdict, passOf(project, kata.id));
  }
  const tested = await project.deno(["test", at, "practice/double", "practice/evens"]);
  assertEquals(tested.code, 0, tested.all);
  assertMatch(
    await project.expect(0, ["history", id]),
    /1 .* wrong-answer .* 1 .*001\.ts and 2 more/,
  );
  await project.expect(0, ["restore", id, "1"]);
  assertEquals(project.read(`${at}/helper.ts`), "export const step = 1;\n");

  await project.expect(0, ["sync"]);
  project.remove("practice");
  await project.expect(0, ["sync", "../remote.git"]);
  assertStringIncludes(project.read(`${at}/history/002.ts`), "[b, a + b]");
  assertEquals(project.read(`${at}/helper.ts`), "export const step = 1;\n");
});

const LANGUAGES = ["typescript", "python", "cpp", "java"];

testWith(LANGUAGES, "the third release's practice opens whole, in every language", async () => {
  const history = Deno.readTextFileSync(join(FIXTURES, "released", "third_practice.txt"));
  const [id] = history.match(/(?<=^Reset ).+/m)!, at = `practice/${id}`;
  using project = new Project([id]);
  await clonePractice(project, history);
  const stored = await project.git("-C", "practice", "rev-parse", "HEAD");

  const { problems } = JSON.parse(project.read("practice/progress.json"));
  const listed = (await project.json(["list"])).problems;
  assertEquals(listed.map(({ id }: { id: string }) => id), [id, "add-two", "widest-gap"]);
  assertEquals(listed[0].languages, LANGUAGES);
  for (const kata of listed) {
    for (const key of ["startedAt", "passedAt", "passes", "dueAt", "hints", "bestSolveMs"]) {
      assertEquals(kata[key], problems[kata.id][key], key);
    }
    for (const language of kata.languages) {
      const { verdict, tests } = await project.json(["judge", kata.id, "--lang", language]);
      const hasTests = ["typescript", "python"].includes(language);
      assertEquals(
        [verdict, tests?.passed],
        [passOf(project, kata.id), hasTests ? 1 : undefined],
        language,
      );
    }
  }
  const tested = await project.deno(["test", at, "practice/widest-gap"]);
  assert(tested.code === 0 && tested.stdout.includes(`${id} seven`), tested.all);
  assertMatch(
    await project.expect(0, ["history", id]),
    /1 .* wrong-answer .* 1 .*001\.ts and 1 more[^]*hint 1[^]*accepted in java/i,
  );

  await project.expect(0, ["sync"]);
  const changed = await project.git(
    "-C",
    "practice",
    "diff",
    "--name-only",
    "--diff-filter=a",
    stored,
  );
  const isOurs = /(progress\.json|log\.jsonl|index\.ts|kata_testing\.py|solution_test\.ts)$/;
  assertEquals(changed.split("\n").filter((file) => !isOurs.test(file)), []);

  const java = project.read(`${at}/solution.java`);
  await project.expect(0, ["restore", id, "1"]);
  assertStringIncludes(project.read(`${at}/solution.ts`), "=> n;");
  await project.expect(0, ["restore", id, "2"]);
  assertEquals(project.read(`${at}/solution.java`), java);
});
