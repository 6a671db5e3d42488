import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { defineProblem, int } from "@shared/authoring/schema.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { trace } from "./tracer.ts";

const PROBLEM = defineProblem({
  id: "a",
  title: "A",
  entry: "f",
  input: { n: int() },
  output: int(),
});

Deno.test("a paste in a Markdown fence is traced, on its own lines", async () => {
  using scratch = scratchFolder();
  const file = join(scratch.path, "solution.ts");
  Deno.writeTextFileSync(file, "```ts\nfunction f(n: number) {\n  return n + 1;\n}\n```\n");
  const { answer, steps } = await trace(PROBLEM, file, [1]);
  assertEquals(answer, "2");
  assert(steps.some(({ event, line }) => event === "line" && line === 3));
});
