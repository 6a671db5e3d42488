/** Toolchains as other systems have them, played by shell scripts. */
import { assertEquals, assertNotEquals, assertRejects } from "@std/assert";
import { dirname } from "@std/path";
import { folderWith } from "../../tests/support/sandbox.ts";
import { testWith } from "../../tests/support/toolchains.ts";
import { BatchRunner } from "../runners/batch_runner.ts";
import { HarnessProcess } from "../runners/harness_process.ts";
import { UsageError } from "../system/errors.ts";
import { CONFIG, WINDOWS } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { sanitizersStart } from "./cpp/build.ts";
import { findJdk } from "./java/build.ts";
import { findPython } from "./python/interpreter.ts";
import { compilerAt } from "./compiled/toolchain.ts";

function testOnUnix(language: string, title: string, test: () => Promise<void>) {
  if (!WINDOWS) testWith(language, title, test);
}

/** A folder whose `bin` has one script. */
function standIn(name: string, script: string) {
  const folder = folderWith({ [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
  Deno.chmodSync(folder.file, 0o755);
  return folder;
}

/** The value of an expression about a module `m`, in a process that has this environment. */
async function valueOf(module: string, expression: string, env: Record<string, string>) {
  const script = `import * as m from "${import.meta.resolve(module)}"; console.log(${expression})`;
  const { stdout, stderr } = await deno(["eval", "--config", CONFIG, script], { env });
  return stdout.trim() || stderr;
}

testOnUnix("", "a compiler behind a shim is told by its version", async () => {
  using shim = standIn("g++", 'echo "$VERSION"');
  const stampOf = (VERSION: string) =>
    valueOf("./cpp/build.ts", "m.findCpp().stamp", { PATH: dirname(shim.file), VERSION });
  assertEquals(await stampOf("16"), await stampOf("16"));
  assertNotEquals(await stampOf("16"), await stampOf("17"));
});

testOnUnix("", "sanitizers that hang or do not link are done without", async () => {
  const start = async (script: string, limitMs: number) => {
    using compiler = standIn("g++", script);
    return await sanitizersStart(compilerAt(compiler.file, "", ""), limitMs);
  };
  assertEquals(await start("printf '#!/bin/sh\\n' >a.out", 60_000), true);
  assertEquals(await start("exit 1", 60_000), false);
  assertEquals(await start("printf '#!/bin/sh\\nsleep 60\\n' >a.out", 200), false);
});

testOnUnix("java", "a JDK is found through a shim", async () => {
  const { path } = findJdk();
  using shim = standIn("javac", `exec '${path}' "$@"`);
  assertEquals(
    await valueOf("./java/build.ts", "m.findJdk().path", { PATH: dirname(shim.file) }),
    path,
  );
});

testOnUnix("java", "Java runs from a cache whose path is not ASCII, with no locale", async () => {
  using home = folderWith({ "é한/A.java": "class A { public static void main(String[] a) {} }" });
  const expression = `(await (await import("${import.meta.resolve("../runners/executable.ts")}"))
    .execute(await m.builderOf(${JSON.stringify(home.file)}, 64)(),
      { cwd: ${JSON.stringify(dirname(home.file))}, input: "", limitMs: 60000 })).fault ?? "ran"`;
  const env = { XDG_CACHE_HOME: dirname(home.file), LANG: "", LC_ALL: "", LC_CTYPE: "" };
  assertEquals(await valueOf("./java/launch.ts", expression, env), "ran");
});

testOnUnix("python", "py will do where there is no python3", async () => {
  const { path } = await findPython();
  using launcher = standIn("py", `exec '${path}' "$@"`);
  const said = await valueOf(
    "./python/interpreter.ts",
    "m.pythonCommand(), (await m.findPython()).path",
    {
      PATH: dirname(launcher.file),
    },
  );
  assertEquals(said, `py ${path}`);
});

Deno.test(
  "a toolchain that does not start is no verdict",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    const start = () =>
      new HarnessProcess({ command: () => ["/no/python"], readable: [], memoryMb: 64 });
    await using runner = new BatchRunner({ start, files: () => [] }, 1000);
    await assertRejects(() => runner.run([[]]), UsageError, "/no/python");
  },
);
