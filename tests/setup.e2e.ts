import { createHash } from "node:crypto";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { pinnedVersion } from "../kata/offline/packages.ts";
import { batchFile } from "../tools/install.ts";
import { Project, WINDOWS } from "./support/project.ts";
import { FROG } from "./support/solutions.ts";

/** A registry of our own in JSR's place. While it is up, each package has one module, whose exports are Node's path. */
function registry() {
  const module =
    'export * from "node:path"; export { fileURLToPath as fromFileUrl, pathToFileURL as toFileUrl } from "node:url";';
  const checksum = `sha256-${createHash("sha256").update(module).digest("hex")}`;
  const state = { up: false };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    if (!state.up) return new Response("blocked", { status: 403 });
    const [, name, file] = url.match(/@std\/(\w+)\/(.*)/)!;
    if (file === "meta.json") return Response.json({ versions: { [pinnedVersion(name)]: {} } });
    if (!file.endsWith("_meta.json")) {
      return new Response(module, { headers: { "content-type": "text/typescript" } });
    }
    const exports = { ".": "./mod.ts", "./mock": "./mod.ts", "./types": "./mod.ts" };
    return Response.json({ exports, manifest: { "/mod.ts": { size: module.length, checksum } } });
  });
  const options = { env: { JSR_URL: `http://127.0.0.1:${server.addr.port}/` } };
  return { state, options, [Symbol.asyncDispose]: () => server.shutdown() };
}

function withoutPackages() {
  const project = new Project(["hop"]);
  if (project.has(".offline")) project.remove(".offline");
  return project;
}

Deno.test("without JSR, the first command falls back, says so once, and carries on", async () => {
  await using jsr = registry();
  using project = withoutPackages();
  await project.initGit();
  const solve = () =>
    project.deno(["task", "kata", "solve", "hop"], { ...jsr.options, input: "[0,1]" });
  const [first, second] = [await solve(), await solve()];
  assertEquals([first.code, first.stdout, second.stdout], [0, "true\n", "true\n"]);
  assertEquals([first, second].map(({ stderr }) => stderr.includes("stand-ins")), [true, false]);
  assertEquals(
    (await project.deno(["test", "--no-check", "shared/queue_test.ts"], jsr.options)).code,
    0,
  );
  assertEquals(await project.git("status", "--porcelain"), "");
  project.remove(".offline/path");
  assertEquals((await solve()).stdout, "true\n");
});

Deno.test("setup falls back unless it is strict, and drops the stand-ins once JSR answers", async () => {
  await using jsr = registry();
  using project = withoutPackages();
  const setup = async (
    ...flags: string[]
  ) => [
    (await project.deno(["task", "setup", ...flags], jsr.options)).code,
    project.has(".offline"),
  ];
  assertEquals(await setup("--strict"), [1, false]);
  assertEquals(await setup(), [0, true]);
  assertEquals(await setup("--what"), [2, true]);
  jsr.state.up = true;
  assertEquals(await setup(), [0, false]);
  assertStringIncludes(await project.expect(0, ["list"], jsr.options), "hop");
  assert(!project.has(".offline"));
});

Deno.test("setup --from copies a checkout's packages, but only at the pinned versions", async () => {
  using project = withoutPackages();
  const setup = () => project.deno(["task", "setup", "--from", "../std"]);
  assertStringIncludes((await setup()).stderr, "not a checkout");
  for (const name of ["assert", "path", "testing", "internal"]) {
    const version = name === "internal" ? "1.0.0" : pinnedVersion(name);
    project.write(
      `../std/${name}/deno.json`,
      JSON.stringify({ name: `@std/${name}`, version, exports: "./mod.ts" }),
    );
    project.write(`../std/${name}/mod.ts`, `// ${name}`);
  }
  assertEquals([(await setup()).code, project.read(".offline/path/mod.ts")], [0, "// path"]);
  project.write("../std/path/deno.json", '{"version":"9.0.0"}');
  assertStringIncludes((await setup()).stderr, "has @std/path 9.0.0");
});

Deno.test("a path with brackets is named as the cause, and a copy of the packages is never replaced", async () => {
  await using jsr = registry();
  using project = withoutPackages();
  project.write(".offline/internal/mod.ts", "// Copied");
  const task = (cwd: string, ...args: string[]) =>
    project.deno(["task", ...args], { ...jsr.options, cwd });
  assertStringIncludes((await task(project.root, "kata")).stderr, "setup --from");
  assertStringIncludes((await task(project.root, "setup")).stdout, "keeps its copy");
  const moved = join(project.outside, "[2026] course");
  Deno.renameSync(project.root, moved);
  for (const name of ["kata", "setup"]) {
    assertStringIncludes((await task(moved, name)).stderr, 'brackets in its name: "[2026] course"');
  }
  assertEquals(project.read("../[2026] course/.offline/internal/mod.ts"), "// Copied");
});

Deno.test("the main job runs from an archive of what git tracks", async () => {
  await using jsr = registry();
  using project = new Project(["hop"]);
  project.copyTool();
  await project.initGit();
  await project.git("archive", "--prefix=archive/", "--output=../katas.tar", "main");
  await project.run("tar", ["-xf", "katas.tar"], { cwd: project.outside });
  const options = { ...jsr.options, cwd: join(project.outside, "archive") };
  assertEquals((await project.deno(["task", "kata", "start", "hop"], options)).code, 0);
  project.write("../archive/practice/hop/solution.ts", FROG);
  assertEquals((await project.deno(["task", "kata", "judge", "hop"], options)).code, 0);
});

Deno.test("a batch file keeps a percent sign, and reads a path that is not ASCII as UTF-8", () => {
  assertStringIncludes(
    batchFile(["deno", "C:\\100% & more"]),
    '\r\n"deno" "C:\\100%% & more" %*\r\n',
  );
  assertMatch(
    batchFile(["C:\\Ștefan"]),
    /^[ -~\r\n]*chcp 65001.*\r\nchcp %KATA_PAGE%.* & "C:\\Ștefan"/,
  );
});

Deno.test("an installed kata works from any folder, and replaces no other program", {
  ignore: WINDOWS,
}, async () => {
  using project = new Project(["hop"]);
  const install = () => project.deno(["task", "install", "--root", "../home"]);
  const env = { DENO_INSTALL_ROOT: project.path("../home/bin/") };
  assertEquals((await project.deno(["task", "install"], { env })).code, 0);
  assertEquals([project.has("../home/bin/kata"), (await install()).code], [true, 0]);
  project.write("../work/in.txt", "[0,2]");
  project.write("../work/deno.json", "{ broken");
  const kata = (...args: string[]) =>
    project.run(project.path("../home/bin/kata"), args, {
      cwd: project.path("../work"),
      env: { INIT_CWD: project.root },
    });
  assertEquals((await kata("solve", "hop", "in.txt")).all, "false\n");
  assertStringIncludes((await kata("start", "hop")).stdout, ":  kata judge hop");
  project.write("../home/bin/kata", "another program");
  assertEquals([(await install()).code, project.read("../home/bin/kata")], [2, "another program"]);
});
