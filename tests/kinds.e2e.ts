import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { addKind, KINDS } from "./support/kinds.ts";
import { Project } from "./support/project.ts";

for (
  const [id, { reference, right = reference, wrong, complaint, sample }] of Object.entries(KINDS)
) {
  Deno.test(`${id}: it works in deno test, judge, stress, solve, --cmd and both exports`, async () => {
    using project = new Project([]);
    addKind(project, id);
    await project.expect(0, ["start", id]);
    const attempt = `practice/${id}/solution.ts`;
    const test = () => project.deno(["test", "--no-check", `practice/${id}/solution_test.ts`]);

    project.write(attempt, wrong);
    assertStringIncludes(await project.expect(1, ["judge", id]), complaint);
    const red = await test();
    assertEquals(red.code, 1);
    assertStringIncludes(red.all, complaint);

    project.write(attempt, right);
    await project.expect(0, ["stress", id, "--seconds", "0.05"]);
    assertEquals((await test()).code, 0);
    const solved = await project.expect(0, ["solve", id], { input: sample[0] });
    assert(solved.startsWith(sample[1]), solved);

    const exported = async (format: string) =>
      (await project.kata(["export", id, "--format", format])).stdout;
    project.write("paste.cjs", `${await exported("leetcode")}\nconsole.log(typeof f);`);
    assertEquals((await project.run("node", ["paste.cjs"])).all, "function\n");
    project.write("main.js", await exported("node"));
    await project.expect(0, [
      "judge",
      id,
      "--cmd",
      "node main.js",
      "--case",
      "counterexample",
      "--time-limit",
      "20s",
    ]);
  });
}

Deno.test("an answer of many megabytes gets a verdict, from a module and from a command", async () => {
  using project = new Project([]);
  addKind(project, "any-order");
  const verdict = async (...subject: string[]) =>
    (await project.json([
      "judge",
      "any-order",
      ...subject,
      "--case",
      "sample-1",
      "--time-limit",
      "20s",
    ])).verdict;
  const module = (length: string) =>
    project.write("a.ts", `export const f = () => Array(${length}).fill(12345);`);
  assertEquals([await verdict(module("5e5")), await verdict(module("4e6"))], [
    "wrong-answer",
    "output-limit",
  ]);
  // The end of the right answer comes after 3 MB of spaces.
  project.write("padded.js", 'console.log("[1," + " ".repeat(3e6) + "2]");');
  assertEquals(await verdict("--cmd", "node padded.js"), "accepted");
});

Deno.test("a decoder cannot use what its encoder left in memory", async () => {
  using project = new Project([]);
  addKind(project, "pair");
  const cheat = project.write(
    "cheat.ts",
    `const table = new Map();
export const f = (words) => (table.set(String(table.size), words), String(table.size - 1));
export const g = (key) => table.get(key) ?? [];`,
  );
  assertEquals((await project.json(["judge", "pair", cheat])).verdict, "wrong-answer");
});
