import { assertEquals, assertRejects } from "@std/assert";
import { join } from "@std/path";
import { scratchFolder } from "../system/exit.ts";
import { entriesOf } from "../system/files.ts";
import { cached } from "./cache.ts";

Deno.test("a build is made once, a failed one is not kept, and old ones go", async () => {
  using home = scratchFolder();
  const before = Deno.env.get("XDG_CACHE_HOME");
  Deno.env.set("XDG_CACHE_HOME", home.path);
  try {
    const built: string[] = [], shelf = { name: "test", kept: 2 };
    const get = (part: string) => cached(shelf, [part], () => Promise.resolve(built.push(part)));
    await assertRejects(() => cached(shelf, ["a"], () => Promise.reject(new Error("broken"))));
    const [first, second] = await Promise.all([get("a"), get("a")]);
    assertEquals([first, built], [second, ["a"]]);

    Deno.utimeSync(first, 0, 0);
    for (const part of ["b", "c", "b", "a"]) await get(part);
    assertEquals(built, ["a", "b", "c", "a"]);
    // All three were used just now, so any of them may be running.
    assertEquals(entriesOf(join(home.path, "kata", "test")).length, 3);
  } finally {
    if (before === undefined) Deno.env.delete("XDG_CACHE_HOME");
    else Deno.env.set("XDG_CACHE_HOME", before);
  }
});
