import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Project, until } from "./support/project.ts";

const STATEMENT = `41. Widest Gap
Easy
Topics
Given a sorted array marks, return the widest gap between two neighbours.

Example 1:

Input: marks = [1,4,6]
Output: 3

Constraints:

2 <= marks.length <= 103
-104 <= marks[i] <= 104
No mark is unlucky.`;

const solution = (gap: string) =>
  `export function gap(marks: number[]): number {
    return Math.max(...marks.slice(1).map((mark, i) => ${gap}));
  }`;

const task = (name: string, more = {}) =>
  JSON.stringify({ name, timeLimit: 5000, tests: [{ input: "1 2\n", output: "3\n" }], ...more });

Deno.test("a pasted statement becomes a kata that a brute force can judge", async () => {
  using project = new Project();
  const starter = project.write("starter.txt", "function gap(marks: number[]): number {\n\n};");
  assertEquals(await project.json(["import", "--starter", starter], { input: STATEMENT }), {
    id: "widest-gap",
    entry: "gap",
    unread: ["No mark is unlucky."],
  });
  assertStringIncludes(
    project.read("practice/widest-gap/problem.ts"),
    "marks: list(int(-10_000, 10_000), [2, 1000], { sorted: true })",
  );
  project.write("practice/widest-gap/solution.ts", solution("Math.abs(mark) - marks[i]"));
  project.write("practice/widest-gap/brute_force.ts", solution("mark - marks[i]"));
  assertStringIncludes(await project.expect(1, ["judge", "widest-gap"]), "No mark is unlucky.");

  for (const id of ["widest-gap", "hop", "lib", "../out"]) {
    assertStringIncludes(
      await project.expect(2, ["import", "--id", id], { input: STATEMENT }),
      "--id",
    );
  }
  await project.expect(2, ["import", "--id", "junk"], { input: "Dear all," });
  assert(
    !["practice/junk", "practice/hop", "practice/lib", "out"].some((path) => project.has(path)),
  );
  assertStringIncludes(project.read("practice/widest-gap/solution.ts"), "Math.abs");
});

Deno.test("a second solution is kept only if it answers the examples, and names the entry", async () => {
  using project = new Project();
  const args = (gap: string) => ["import", "--against", project.write("b.ts", solution(gap))];
  const refusal = await project.expect(2, args("mark"), { input: STATEMENT });
  assertStringIncludes(refusal, "b.ts gets wrong-answer on the examples");
  assert(!project.has("practice/widest-gap"));
  assertEquals((await project.json(args("mark - marks[i]"), { input: STATEMENT })).entry, "gap");
  assertEquals(project.read("practice/widest-gap/brute_force.ts"), solution("mark - marks[i]"));
});

Deno.test("a result is a long if the second solution's answers need one", async () => {
  using project = new Project([]);
  const statement = STATEMENT.replace("41.", "9041.").replace("<= 103", "<= 50");
  const typeWith = async (id: string, factor: number) => {
    const source = solution(`(mark - marks[i]) * (marks.length > 9 ? ${factor} : 1)`);
    await project.expect(0, ["import", "--id", id, "--against", project.write("b.ts", source)], {
      input: statement,
    });
    return project.read(`practice/${id}/problem.ts`).match(/output: (.*),/)![1];
  };
  assertEquals([await typeWith("wide", 1e9), await typeWith("narrow", 9)], [
    'typed(int(), "long")',
    "int()",
  ]);
  assertStringIncludes(
    project.read("practice/wide/README.md"),
    "\nLeetCode problem 9041. Its slug is `widest-gap`.\n",
  );
});

Deno.test("another output is doubtful where a contest page allows several", async () => {
  using project = new Project([]);
  const statement = "Print a divisor. If there are multiple answers, print any of them.";
  await project.expect(0, ["import"], { input: task("Divisor", { statement }) });
  project.write("practice/divisor/solution.ts", 'export const solve = () => "2";');
  assertStringIncludes(await project.expect(1, ["judge", "divisor"]), "doubtful");
});

Deno.test("the listener takes a contest from the extension, and nothing from a page", async () => {
  using project = new Project([]);
  await using child = project.spawn(
    Deno.execPath(),
    project.kataArgs(["import", "--listen", "--port", "0", "--json"]),
  );
  let notes = "";
  const ended = child.stderr.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (notes += text) }));
  await until(() => /:\d+\./.test(notes), () => notes);
  async function post(body: string, origin = "chrome-extension://abc") {
    const headers = { origin, "content-type": "application/json" };
    const url = `http://${notes.match(/127\.0\.0\.1:\d+/)![0]}/`;
    const response = await fetch(url, { method: "POST", body, headers });
    await response.text();
    return response.status;
  }
  const batch = { id: "x", size: 5 };
  assertEquals(await post(task("Evil"), "https://example.invalid"), 403);
  assertEquals(await post(task("A. Sum", { batch })), 200);
  const names = ["A+B", "A-B", "두 수"];
  for (const name of names) assertEquals(await post(task(name, { batch })), 200);
  assertEquals(
    await post(task("B. Guess", { batch, interactive: true }), "moz-extension://a"),
    400,
  );
  await child.stdin.close();
  const lines = (await new Response(child.stdout).text()).trim().split("\n");
  assertEquals(lines.map((line) => JSON.parse(line).id), ["a-sum", "a-b", "a-b-3", "problem-4"]);
  await project.expect(2, ["import"], { input: task("A+B") });
  await ended;
  assertEquals([(await child.status).code, project.has("practice/evil")], [0, false]);
  assertStringIncludes(notes, "B. Guess is interactive");
  assertStringIncludes(notes, "Imported 4 of 5. Not imported: B. Guess");

  project.write("practice/a-sum/solution.ts", 'export const solve = () => " 3 ";');
  assertStringIncludes(await project.expect(0, ["judge", "a-sum"]), "has no other inputs");
  assertStringIncludes(await project.expect(2, ["stress", "a-sum"]), "declares no input");
});

Deno.test("the node export uses a contest problem's files, unless it is given standard input", async () => {
  using project = new Project([]);
  const [input, output] = ["sum.in", "sum.out"].map((fileName) => ({ type: "file", fileName }));
  await project.expect(0, ["import"], { input: task("Sum", { input, output }) });
  project.write(
    "practice/sum/solution.ts",
    "export const solve = (text: string) => `got ${text}`;",
  );
  project.write("main.cjs", (await project.kata(["export", "sum", "--format", "node"])).stdout);
  project.write("sum.in", "file\n");
  assertEquals(
    (await project.run("node", ["main.cjs"], { input: "pipe\n" })).stdout.trim(),
    "got pipe",
  );
  assert(!project.has("sum.out"));
  await project.run("node", ["main.cjs"]);
  assertEquals(project.read("sum.out"), "got file\n");
});
