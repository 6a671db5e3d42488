/** Who gets in to `kata open`, and which files it touches. */
import { request } from "node:http";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Access } from "../kata/web/access.ts";
import { keepVersion, syncFile } from "../kata/web/editing.ts";
import { Project } from "./support/project.ts";
import { workbenchOf } from "./support/workbench.ts";

/** `fetch` may not set a host. */
function statusOf(url: string, headers: Record<string, string> = {}, method = "GET") {
  return new Promise((resolve, reject) =>
    request(url, { headers, method, agent: false }, (reply) => {
      reply.resume().on("end", () => resolve(reply.statusCode));
    }).on("error", reject).end()
  );
}

Deno.test("only the token's cookie, from the page's own host and origin, gets in", async () => {
  using project = new Project(["hop"]);
  const child = project.spawn(Deno.execPath(), project.kataArgs(["open", "hop", "--no-browser"]));
  await using server = await workbenchOf(child);
  const { address, origin } = server, { port } = new URL(origin);
  assertMatch(address, /^http:\/\/127\.0\.0\.1:\d+\/kata\/hop\?token=[\da-f]{48}$/);
  for (const path of ["/", "/page.js", "/nothing", "/?token=", "/?token=0"]) {
    assertEquals(await statusOf(origin + path), 403, path);
  }
  const swap = await fetch(address, { redirect: "manual" });
  await swap.body?.cancel();
  assertEquals([swap.status, swap.headers.get("location")], [303, `${origin}/kata/hop`]);
  const [cookie, ...flags] = swap.headers.get("set-cookie")!.split("; ");
  assertEquals(flags, ["Path=/", "HttpOnly", "SameSite=Strict"]);

  const page = await fetch(origin, { headers: { cookie } });
  assertStringIncludes(await page.text(), "/page.js");
  const policy = page.headers.get("content-security-policy")!;
  assert(/default-src 'none'.*frame-ancestors 'none'/.test(policy) && !policy.includes("unsafe"));
  const upgrade = { cookie, connection: "upgrade", upgrade: "websocket" };
  const refused = await Promise.all([
    statusOf(origin, { cookie: `${cookie}0` }),
    statusOf(origin, { cookie, host: `example.invalid:${port}` }),
    statusOf(origin, { cookie, origin: "http://127.0.0.1:1" }),
    statusOf(origin, { cookie }, "POST"),
    statusOf(origin, { cookie, origin: "null" }, "POST"),
    statusOf(origin, { origin }, "POST"),
    statusOf(origin, upgrade),
  ]);
  assertEquals(refused, Array(7).fill(403));
  assertEquals(await statusOf(`${origin}/problems/hop/solution.ts`, { cookie }), 404);
  assertStringIncludes(await project.expect(2, ["open", "--port", port]), "is in use");
});

Deno.test("the address that the browser is started with works once", () => {
  const access = new Access(8000), { address, launchAddress } = access.addresses("/");
  const status = (url: string) =>
    access.intercept(new Request(url, { headers: { host: "127.0.0.1:8000" } }))?.status;
  assertEquals([launchAddress, launchAddress, address, address].map(status), [303, 403, 303, 303]);
});

Deno.test("the page edits only an attempt's own files, and never over another's change", async () => {
  using project = new Project(["hop"]);
  const file = project.write("practice/hop/solution.ts", "\ufeffa\r\nb\r\n");
  const edit = { name: "solution.ts", base: "a\nb\n", text: "a\nc\n" };
  const sync = (more = {}, id = "hop") =>
    project.act(() => syncFile({ id }, { ...edit, ...more })).catch(({ message }) => message);
  assertEquals([await sync(), project.read(file)], ["a\nc\n", "a\r\nc\r\n"]);
  assertEquals([await sync({ text: "late" }), project.read(file)], ["a\nc\n", "a\r\nc\r\n"]);
  for (const text of ["one", "two"]) {
    await project.act(() => keepVersion({ id: "hop" }, { ...edit, text }));
  }
  assertEquals([1, 2].map((n) => project.read(`${file}.conflict-${n}`)), ["one", "two"]);

  assertStringIncludes(await sync({ name: "../progress.json" }), "not a file of an attempt");
  assertStringIncludes(await sync({}, "../problems/hop"), "There is no problem");
  assertStringIncludes(await sync({ base: "a\nc\n", text: "x".repeat(600_000) }), "500 kB");
  Deno.symlinkSync(project.path("deno.json"), project.path("practice/hop/my_test.ts"));
  assertStringIncludes(await sync({ name: "my_test.ts" }), "is a link");
  project.write(file, new Uint8Array([0x63, 0xe9, 0x0a]));
  assertStringIncludes(await sync(), "is not UTF-8");
});

Deno.test("a save leaves the ends of the lines that it does not change", async () => {
  using project = new Project(["hop"]);
  const file = project.write("practice/hop/solution.ts", "a\nb\r\nc\r\nd\n");
  const save = async (base: string, text: string) => {
    await project.act(() => syncFile({ id: "hop" }, { name: "solution.ts", base, text }));
    return project.read(file);
  };
  assertEquals(await save("a\nb\nc\nd\n", "a\nb\nc😀\nd\n"), "a\nb\r\nc😀\r\nd\n");
  assertEquals(await save("a\nb\nc😀\nd\n", "a\nb\nc😁\nd\n"), "a\nb\r\nc😁\r\nd\n");
  assertEquals(await save("a\nb\nc😁\nd\n", "a\nb\nc😁\nd\ne\n"), "a\nb\r\nc😁\r\nd\ne\n");
});
