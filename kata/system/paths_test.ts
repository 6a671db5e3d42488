import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { inProject, practicePath, ROOT, shown } from "./paths.ts";

Deno.test("two actions at once each keep their own root", async () => {
  const seen = (root: string) =>
    inProject(join(ROOT, root), async () => {
      await new Promise((wake) => setTimeout(wake));
      return [practicePath(), shown(practicePath("a"))];
    });
  assertEquals(await Promise.all([seen("one"), seen("two")]), [
    [join(ROOT, "one", "practice"), join("practice", "a")],
    [join(ROOT, "two", "practice"), join("practice", "a")],
  ]);
  assertEquals(practicePath(), join(ROOT, "practice"));
});
