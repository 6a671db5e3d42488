import { assert, assertEquals, assertRejects } from "@std/assert";
import { deno, run } from "./subprocess.ts";

const ignore = Deno.build.os === "windows";

Deno.test("a program gets its input, and gives both streams and its code", { ignore }, async () => {
  const { stdout, stderr, code, stopped } = await run("sh", ["-c", "cat; echo no >&2; exit 3"], {
    input: "é",
  });
  assertEquals([stdout, stderr, code, stopped], ["é", "no\n", 3, undefined]);
  await assertRejects(() => run("no-such-program-here", []), Deno.errors.NotFound);
});

Deno.test("each limit stops the program and its children, and is named", { ignore }, async () => {
  assertEquals((await run("sh", ["-c", "sleep 600; :"], { limitMs: 20 })).stopped, "time");
  const flood = await run("sh", ["-c", "yes; :"], { outputBytes: 1000 });
  assertEquals([flood.stopped, flood.ok], ["output", false]);
  assert(flood.stdout.startsWith("y\ny\n"));
  const hog = "const kept = new Uint8Array(3e8).fill(1); setInterval(() => kept, 1000)";
  const viaShell = ["-c", '"$0" eval --no-config "$1"; :', Deno.execPath(), hog];
  assertEquals((await run("sh", viaShell, { memoryMb: 200, limitMs: 60_000 })).stopped, "memory");
  const signal = AbortSignal.abort();
  assertEquals((await deno(["eval", "for (;;);"], { signal, group: true })).stopped, "cancelled");
});
