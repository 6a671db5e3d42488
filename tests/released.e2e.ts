// Everything under fixtures/released was written by a release. None of it may be edited.
import { cpSync } from "node:fs";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import second from "./fixtures/released/second_surface.json" with { type: "json" };
import first from "./fixtures/released/surface.json" with { type: "json" };
import { FIXTURES, Project, SOURCE } from "./support/project.ts";

/** For each key, the names that either release had. */
function inEither(part: "exports" | "verbs" | "json") {
  const all: Record<string, string> = { ...first[part] };
  for (const [key, names] of Object.entries(second[part])) all[key] = `${all[key] ?? ""} ${names}`;
  return all;
}

const surface = {
  tasks: `${first.tasks} ${second.tasks}`,
  exports: inEither("exports"),
  verbs: inEither("verbs"),
  json: inEither("json"),
};

const lacking = (old: string, has: (name: string) => boolean) =>
  old.split(" ").filter((name) => name && !has(name));

Deno.test("every export of a release is still there", async () => {
  using project = new Project([]);
  const script =
    `for (const file of Deno.args) console.log(Object.keys(await import("./" + file)).join(" "))`;
  const { stdout, all } = await project.deno(["eval", script, ...Object.keys(surface.exports)], {
    cwd: SOURCE,
  });
  for (const [i, names] of Object.values(surface.exports).entries()) {
    assertEquals(
      lacking(names, (name) => stdout.split("\n")[i]?.split(" ").includes(name)),
      [],
      all,
    );
  }
});

Deno.test("every task, verb, flag and JSON field of a release is still there", async () => {
  using project = new Project(["max-of"]);
  const { tasks } = JSON.parse(project.read("deno.json"));
  assertEquals(lacking(surface.tasks, (task) => task in tasks), []);
  for (const [verb, flags] of Object.entries(surface.verbs)) {
    const help = await project.expect(0, [verb, "--help"]);
    assertStringIncludes(help, `kata ${verb}`);
    assertEquals(lacking(flags, (flag) => help.includes(`  ${flag} `)), [], verb);
  }
  project.write("a.ts", "export const largest = () => { throw 1; };");
  project.write(
    "problems/max-of/submissions/octocat.ts",
    project.read("problems/max-of/solution.ts"),
  );
  for (const [command, fields] of Object.entries(surface.json)) {
    const json = await project.json(command.split(" "));
    const has = (path: string) =>
      path.split(".").reduce((value, key) => value?.[key], json) !== undefined;
    assertEquals(lacking(fields, has), [], command);
  }
});

Deno.test("a problem that the first release laid is listed, tested, judged and verified", async () => {
  using project = new Project(["max-of"]);
  assertStringIncludes(await project.expect(0, ["list"]), "Largest Number");
  assertEquals((await project.deno(["test", "problems/max-of"])).code, 0);
  const report = await project.json([
    "judge",
    "max-of",
    "problems/max-of/spoilers/mistakes/starts_at_zero.ts",
  ]);
  assertEquals([report.counterexample.input, report.mistake], [
    "[-1]\n",
    "Every number may be negative",
  ]);
  assertStringIncludes(await project.expect(0, ["verify", "max-of"]), "is sound");
});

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

Deno.test("the second release's remote and its practice repository open whole", async () => {
  const history = Deno.readTextFileSync(join(FIXTURES, "released", "second_practice.txt"));
  const [id] = history.match(/(?<=^Reset ).+/m)!, at = `practice/${id}`;
  using project = new Project([id]);
  await project.git("init", "--quiet", "--bare", "--initial-branch=main", "../remote.git");
  await project.run("git", ["-C", "../remote.git", "fast-import"], { input: history });
  await project.git("clone", "--quiet", "../remote.git", "practice");

  const { problems } = JSON.parse(project.read("practice/progress.json"));
  const listed = (await project.json(["list"])).problems;
  assertEquals(listed.map(({ id }: { id: string }) => id), [id, "double", "evens"]);
  for (const kata of listed) {
    assertEquals({ ...kata, ...problems[kata.id] }, kata);
    assertEquals((await project.json(["judge", kata.id])).verdict, "accepted");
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
