/** Each guard, tried by a harmless program on this test's own files, servers and processes. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { dirname, join } from "@std/path";
import * as s from "@shared/authoring/schema.ts";
import { runnerFor } from "../kata/languages/languages.ts";
import { LoadFailure, type Runner } from "../kata/runners/runner.ts";
import { whyUnconfined } from "../kata/system/confine.ts";
import { inProject, ROOT } from "../kata/system/paths.ts";
import { deno, start } from "../kata/system/subprocess.ts";
import { folderWith } from "./support/sandbox.ts";
import { testWith } from "./support/toolchains.ts";

const LINUX = Deno.build.os === "linux";
const PROBLEM = s.defineProblem({
  id: "guards",
  title: "Guards",
  entry: "solve",
  input: { how: s.word(s.LOWERCASE), path: s.word(s.LOWERCASE) },
  output: s.int(),
});

/** The answer, or the fault after its line. */
async function said(runner: Runner, how: string, path = "") {
  const [{ answer, fault }] = await runner.run([[how, path]], { capture: true });
  return answer ?? `${fault!.verdict} ${fault!.line}: ${fault!.message}`;
}

function testConfined(
  language: string,
  title: string,
  test: (t: Deno.TestContext) => Promise<void>,
) {
  if (Deno.build.os !== "windows") testWith(language, title, test);
}

testConfined(
  "",
  "confinement starts and holds",
  () => Promise.resolve(assertEquals(whyUnconfined(), "")),
);

const RUNS_ANYTHING = `import os, socket, subprocess, fcntl, resource
class Solution:
    def solve(self, how, path):
        exec(how)
        return 1
`;

testConfined("python", "each refused action is a runtime error on its line", async (t) => {
  using folder = folderWith({ "solution.py": RUNS_ANYTHING, "notes.txt": "kept" });
  const notes = join(folder.path, "notes.txt"), socket = join(folder.path, "socket");
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using _local = Deno.listen({ transport: "unix", path: socket });
  const address = `("127.0.0.1", ${server.addr.port})`, before = Deno.statSync(folder.file);
  const other = start("sleep", ["60"]), { pid } = other.process;
  await using _ = { [Symbol.asyncDispose]: async () => void await other.stop() };
  await using runner = await runnerFor(PROBLEM, folder.file);

  const refused = [
    `open("${notes}").read()`,
    `os.listdir("${folder.path}")`,
    `open("${notes}", "a")`,
    `open("${folder.path}/new", "w")`,
    `os.remove("${notes}")`,
    `os.rename("${notes}", "taken")`,
    `os.link("${notes}", "taken")`,
    `os.symlink("${notes}", "output")`,
    // It may read its own source, which is no right to change it.
    "open(__file__, 'a')",
    "os.truncate(__file__, 0)",
    "os.open(__file__, os.O_RDONLY | os.O_TRUNC)",
    "os.chmod(__file__, 0o777)",
    "os.chmod(os.open(__file__, os.O_RDONLY), 0o777)",
    "os.utime(__file__, (0, 0))",
    `socket.create_connection(${address})`,
    `socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ${address})`,
    `socket.socket(socket.AF_UNIX).connect("${socket}")`,
    `os.kill(${pid}, 0)`,
    ...LINUX
      ? [
        "os.open(__file__, os.O_ACCMODE | os.O_TRUNC)",
        "os.setxattr(__file__, 'user.note', b'x')",
        "os.chown(__file__, -1, -1)",
        "fcntl.ioctl(os.open(__file__, os.O_RDONLY), 0x80086601, bytes(8))",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
        `fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, ${pid})`,
        `resource.prlimit(${pid}, resource.RLIMIT_CPU)`,
        `open("/proc/${pid}/environ").read()`,
        `open("/proc/${pid}/cmdline").read()`,
        `open("/proc/self/root${notes}").read()`,
        "subprocess.run(['true'], start_new_session=True)",
        "child = os.fork() or os._exit(0); os.setpgid(child, child)",
      ]
      : [],
  ];
  for (const code of refused) {
    await t.step(code, async () => {
      assertMatch(await said(runner, code), /^runtime-error 4: (PermissionError|.*cross-device)/);
    });
  }
  const after = Deno.statSync(folder.file);
  assertEquals([after.size, after.mode, after.mtime], [before.size, before.mode, before.mtime]);
  assertEquals(Deno.readTextFileSync(notes), "kept");

  for (
    const code of [
      "open('mine', 'w').write('x'); os.mkdir('box'); os.rename('mine', 'other'); os.remove('other')",
      "import tempfile; tempfile.TemporaryFile().write(b'x')",
      "import decimal, fractions, hashlib; os.urandom(1)",
      "assert subprocess.check_output([sys.executable, '-c', 'print(1)'])",
      `assert subprocess.run(['cat', '${notes}']).returncode == 1`,
    ]
  ) assertEquals(await said(runner, code), "1", code);
});

/** Each gives 1 if it could read or write the path, or see the variable. */
const FUNCTIONS = {
  python: [
    "a.py",
    `import os
def solve(how, path):
    try:
        return int(path in os.environ if how == "env" else bool(open(path, how)))
    except OSError:
        return 0
`,
  ],
  cpp: [
    "a.cpp",
    `int solve(string how, string path) {
    return how == "env" ? !!getenv(path.c_str()) : !!fopen(path.c_str(), how.c_str());
}`,
  ],
  java: [
    "a.java",
    `class Solution { int solve(String how, String path) {
    if (how.equals("env")) return System.getenv(path) == null ? 0 : 1;
    try { (how.equals("r") ? new FileReader(path) : new FileWriter(path)).close(); return 1; }
    catch (IOException refused) { return 0; }
} }`,
  ],
};

for (const [id, [name, source]] of Object.entries(FUNCTIONS)) {
  testConfined(id, `${id}: a submission reaches no problem, cache or variable`, async () => {
    const answer = "problems/p/cases/a.out";
    using folder = folderWith({ [`problems/p/submissions/${name}`]: source, [answer]: "1" });
    const cache = Deno.env.get("XDG_CACHE_HOME") || join(Deno.env.get("HOME")!, ".cache");
    Deno.env.set("KATA_TEST_SECRET", "1");
    await inProject(folder.path, async () => {
      await using runner = await runnerFor(PROBLEM, folder.file, 20_000);
      assertEquals(await said(runner, "w", "mine"), "1");
      assertEquals(await said(runner, "r", "mine"), "1");
      assertEquals(await said(runner, "r", join(folder.path, answer)), "0");
      assertEquals(await said(runner, "w", join(dirname(folder.file), "new")), "0");
      assertEquals(await said(runner, "w", join(cache, "kata", "new")), "0");
      assertEquals(await said(runner, "env", "KATA_TEST_SECRET"), "0");
    });
  });
}

testConfined("python", "a whole program is confined, and reads its input as a file", async () => {
  const program = `import os
assert len(os.read(0, os.fstat(0).st_size)) > 0
open(__file__ + ".txt")
`;
  using folder = folderWith({ "a.py": program, "a.py.txt": "" });
  await using runner = await runnerFor(PROBLEM, folder.file);
  assertMatch(await said(runner, "a"), /^runtime-error 3: PermissionError/);
});

testConfined("python", "a solution imports its own modules, but no model solution", async () => {
  using folder = folderWith({
    "a.py": "import near, tools.two as two\nfrom far import (\n  three,\n)\n" +
      "def solve(how, path):\n    if how: from problems.p import solution\n" +
      "    return near.one + two.two + three\n",
    "near.py": "from box import one",
    "box/__init__.py": "from .inner import one",
    "box/inner.py": "one = 1",
    "tools/two.py": "two = 2",
    "practice/lib/far.py": "three = 3",
    "problems/p/solution.py": "",
  });
  await inProject(folder.path, async () => {
    await using runner = await runnerFor(PROBLEM, folder.file);
    assertEquals(await said(runner, ""), "6");
    assertMatch(await said(runner, "model"), /^runtime-error 6: PermissionError/);
  });
});

testConfined("cpp", "the compiler reads no file but the learner's sources", async () => {
  using folder = folderWith({
    "a.cpp": `#include "key.txt"\n${FUNCTIONS.cpp[1]}`,
    "key.txt": "sesame",
  });
  await using runner = await runnerFor(PROBLEM, folder.file);
  const { fault } = await assertRejects(() => said(runner, ""), LoadFailure);
  assertEquals([fault.verdict, fault.line], ["compile-error", 1]);
  assert(
    /denied|not permitted/.test(fault.message) && !/sesame/.test(fault.message),
    fault.message,
  );
});

// Confinement hides Landlock, so a confined judge stands in for one on a kernel that has none.
Deno.test(
  "with no confinement, own files run and submissions are refused",
  { ignore: !LINUX },
  async () => {
    using scratch = folderWith({ "kept": "" });
    const script = `import { confined } from "${import.meta.resolve("../kata/system/confine.ts")}";
    import { requireConfinement, runnerFor } from "${
      import.meta.resolve("../kata/languages/languages.ts")
    }";
    console.log(confined({ command: ["mine"] }, { readable: [], scratch: "." }).command.join());
    requireConfinement("submissions/ann.ts");
    await runnerFor({}, "submissions/ann.py").catch(({ message }) => console.log(message));`;
    const readable = ["kata", "shared", ".offline", "deno.json"].map((name) => join(ROOT, name));
    const { stdout, stderr } = await deno(["eval", "--config", join(ROOT, "deno.json"), script], {
      cwd: scratch.path,
      access: { readable: [...readable, Deno.execPath()], scratch: scratch.path },
    });
    assertMatch(stdout, /^mine\n.*ann\.py was not run: .*Python cannot be confined here/, stderr);
  },
);
