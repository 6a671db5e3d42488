import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { argumentsIn, type InputText } from "../kata/actions/common/chosen_input.ts";
import { inputText } from "../kata/cli/input.ts";
import { UsageError } from "../kata/system/errors.ts";
import { problem } from "../problems/brackets/problem.ts";
import { Project } from "./support/project.ts";

Deno.test("solve reads a file from where the user stands, its argument, or standard input", async () => {
  using project = new Project();
  const cwd = project.path("problems/max-of/cases");
  assertEquals(
    (await project.deno(["task", "kata", "solve", "max-of", "sample-1.in"], { cwd })).stdout,
    "7\n",
  );
  assertEquals(await project.expect(0, ["solve", "max-of", "-7 -2"]), "-2\n");
  const input = new Uint8Array(
    Uint16Array.from("\ufeff[0, 1, 3]\r\n", (c) => c.charCodeAt(0)).buffer,
  );
  assertEquals(await project.expect(0, ["solve", "hop"], { input }), "true\n");
});

Deno.test("solve refuses a broken or oversized input, and shows control characters as text", async () => {
  using project = new Project();
  const broken = await project.expect(2, ["solve", "hop"], { input: "[0,\n\x1bc]" });
  assertStringIncludes(broken, 'standard input, line 2: found "\\u{1b}c", wanted');
  const huge = new Uint8Array(64 * 2 ** 20 + 1).fill(32);
  assertStringIncludes(await project.expect(2, ["solve", "hop"], { input: huge }), "64 MiB");
  assertStringIncludes(
    await project.expect(2, ["solve", "hop", project.write("huge.in", huge)]),
    "64 MiB",
  );
});

Deno.test("solve takes an input up to the cap, with a note, and refuses one past it", async () => {
  using project = new Project();
  const input = (length: number) => ({ input: JSON.stringify([...Array(length).keys()]) });
  const { stdout, stderr } = await project.kata(["solve", "hop"], input(60));
  assertEquals(stdout, "true\n");
  assertStringIncludes(stderr, "outside the original limits");
  assertStringIncludes(await project.expect(2, ["solve", "hop"], input(61)), "from 2 to 60");
});

Deno.test("explain writes the statement's own picture, and overwrites nothing but a picture", async () => {
  using project = new Project();
  const args = ["explain", "max-of", "problems/max-of/cases/sample-1.in", "--svg"];
  assertMatch(await project.expect(0, [...args, "out.svg"]), /The largest is 7/);
  assertEquals(project.read("out.svg"), project.read("problems/max-of/sample.svg"));
  await project.expect(2, [...args, project.write("mine.ts", "work")]);
  assertEquals(project.read("mine.ts"), "work");
});

Deno.test("an input that has lost its quotes to the shell is told so", () => {
  const message = (input: InputText) =>
    assertThrows(() => argumentsIn(problem, input), UsageError).message;
  assertMatch(message(inputText("()")), /A shell removes/);
  assertMatch(message({ text: "()" }), /quotes\.$/);
});
