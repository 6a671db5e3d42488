import { assert, assertEquals, assertRejects } from "@std/assert";
import { join } from "@std/path";
import { CACHE_BYTES, cached, LARGEST_BUILD_BYTES, loadText, storeText } from "./cache.ts";
import { scratchFolder } from "./exit.ts";
import { filesUnder, statOf } from "./files.ts";
import { deno } from "./subprocess.ts";

function testInEmptyCache(title: string, test: (home: string) => Promise<void>) {
  Deno.test(title, async () => {
    using home = scratchFolder();
    const before = Deno.env.get("XDG_CACHE_HOME");
    Deno.env.set("XDG_CACHE_HOME", home.path);
    try {
      await test(join(home.path, "kata"));
    } finally {
      if (before === undefined) Deno.env.delete("XDG_CACHE_HOME");
      else Deno.env.set("XDG_CACHE_HOME", before);
    }
  });
}

testInEmptyCache("a build is made once, and again if it failed or was damaged", async () => {
  let builds = 0;
  const get = () => cached(["a"], (to) => Deno.writeTextFile(join(to, "out"), `build ${++builds}`));
  await assertRejects(() => cached(["a"], () => Promise.reject(new Error("broken"))));
  const [first, second] = await Promise.all([get(), get()]), out = join(first, "out");
  assertEquals([first, builds], [second, 1]);

  const damages = [
    () => Deno.removeSync(out),
    () => Deno.truncateSync(out, 3),
    () => Deno.utimeSync(out, 0, 0),
    () => Deno.truncateSync(join(first, "manifest"), 1),
  ];
  for (const [i, damage] of damages.entries()) {
    damage();
    await get();
    await get();
    assertEquals(Deno.readTextFileSync(out), `build ${i + 2}`);
  }
});

testInEmptyCache("a text comes back whole or not at all", async (cache) => {
  assertEquals(await loadText(["a"]), undefined);
  await storeText(["a"], "é\n12");
  assertEquals([await loadText(["a"]), await loadText(["b"])], ["é\n12", undefined]);
  const [file] = filesUnder(cache), stored = Deno.readTextFileSync(file);
  for (const damaged of [stored.slice(0, -1), stored.replace("\n12", "\n13"), ""]) {
    Deno.writeTextFileSync(file, damaged);
    assertEquals(await loadText(["a"]), undefined);
  }
});

testInEmptyCache("past the cap, the least recently used builds go", async () => {
  const folders = [];
  for (let i = 0; i < 5; i++) {
    const folder = await cached([i], async (to) => {
      await Deno.writeTextFile(join(to, "sparse"), "");
      await Deno.truncate(join(to, "sparse"), Math.floor(CACHE_BYTES / 3.5));
    }, CACHE_BYTES);
    Deno.utimeSync(folder, i, i);
    folders.push(folder);
  }
  assertEquals(folders.map((path) => !!statOf(path)), [false, false, true, true, true]);
});

Deno.test("a huge build ends with the run that made it", async () => {
  const script = `import { cached } from "${import.meta.resolve("./cache.ts")}";
    console.log(await cached([crypto.randomUUID()], async (to) => {
      await Deno.writeTextFile(to + "/sparse", "");
      await Deno.truncate(to + "/sparse", ${LARGEST_BUILD_BYTES + 1});
    }));`;
  const { ok, stdout, stderr } = await deno(["eval", script]);
  assert(ok, stderr);
  assertEquals(statOf(stdout.trim()), undefined);
});
