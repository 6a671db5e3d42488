import { assertEquals, assertRejects } from "@std/assert";
import { join } from "@std/path";
import { inProject, practicePath, ROOT, shown } from "./paths.ts";

Deno.test("an action has its root until it ends, and no other can start meanwhile", async () => {
  const seen = (root: string) =>
    inProject(join(ROOT, root), async () => {
      await new Promise((wake) => setTimeout(wake));
      return [practicePath(), shown(practicePath("a"))];
    });
  const first = seen("docs");
  await assertRejects(() => seen("tools"), Error, "still running");
  assertEquals([await first, await seen("tools")], [
    [join(ROOT, "docs", "practice"), join("practice", "a")],
    [join(ROOT, "tools", "practice"), join("practice", "a")],
  ]);
  assertEquals(practicePath(), join(ROOT, "practice"));
});
