import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { shellWord } from "../kata/system/paths.ts";
import { Project, until, WINDOWS } from "./support/project.ts";
import { EAGER_FROG, FROG, frogThat } from "./support/solutions.ts";
import { testWith } from "./support/toolchains.ts";

const ATTEMPT = "practice/hop/solution.ts";

function follow(child: Deno.ChildProcess) {
  let output = "", from = 0;
  const keys = child.stdin.getWriter();
  const read = (stream: ReadableStream<Uint8Array<ArrayBuffer>>) =>
    stream.pipeThrough(new TextDecoderStream()).pipeTo(
      new WritableStream({ write: (text) => void (output += text) }),
    );
  const ended = Promise.all([child.status, read(child.stdout), read(child.stderr)]);
  return {
    press: (key: string) => keys.write(new TextEncoder().encode(key)),
    /** Waits for new output that has this text. */
    async sees(text: string) {
      await until(() => output.includes(text, from), () => `${text} in:\n${output.slice(-3000)}`);
      from = output.indexOf(text, from) + text.length;
      return output;
    },
    async end() {
      const [{ code }] = await ended;
      await keys.close().catch(() => {});
      return { code, output };
    },
  };
}

/** Watch mode on a real pseudo-terminal, which reports its settings before and after. */
function onTerminal(project: Project, flags: string[] = []) {
  const watch = [Deno.execPath(), ...project.kataArgs(["watch", "hop", ...flags])].map(
    shellWord,
  ).join(" ");
  project.write("watch.sh", `echo "pid=$$"; exec ${watch}`);
  const line =
    `stty rows 30 cols 90; echo "modes=$(stty -g)"; sh watch.sh; echo "code=$? modes=$(stty -g)"`;
  const args = Deno.build.os === "darwin"
    ? ["-q", "/dev/null", "sh", "-c", line]
    : ["-qc", line, "/dev/null"];
  return follow(project.spawn("script", args, { env: { TERM: "xterm", SHELL: "/bin/sh" } }));
}

function assertRestored(output: string, code: number) {
  const [before, after] = output.match(/modes=\S+/g)!;
  assertEquals(after, before);
  assertStringIncludes(output, `\x1b[?7h\x1b[?25h\x1b[?1049lcode=${code}`);
}

const posix = (name: string, fn: () => Promise<void>) => Deno.test({ name, fn, ignore: WINDOWS });

posix("watch judges each save, drops a stale run, and answers its keys", async () => {
  using project = new Project();
  const watch = onTerminal(project);
  await watch.sees("Stones stand in a line");

  project.write(ATTEMPT, frogThat("while (stones);"));
  await watch.sees("run 2");
  project.write(
    `${ATTEMPT}.swap`,
    frogThat(
      'new ListNode(); const n: string = 1; console.log("saw", stones.length); return false;',
    ),
  );
  Deno.renameSync(project.path(`${ATTEMPT}.swap`), project.path(ATTEMPT));
  await watch.sees("wrong-answer");
  await watch.sees("prints    saw 2");
  const screens = await watch.sees("TS2322");
  assert(!/time-limit|Cannot find name/.test(screens), screens);

  for (
    const [key, text] of [
      ["h", "Hint 1 of 3"],
      ["h", "Hint 2 of 3"],
      ["s", "Stones stand in a line"],
      ["t", ".traces/hop.html"],
      ["r", "wrong-answer"],
    ]
  ) {
    await watch.press(key);
    await watch.sees(text);
  }
  project.write(ATTEMPT, FROG);
  await watch.sees("1 of 2 katas passed");
  await watch.sees("✓ your tests");
  await watch.press("n");
  await watch.sees("practice/max-of/solution.ts");
  await watch.press("\x03");
  assertRestored((await watch.end()).output, 130);
});

posix("watch can poll, and a signal restores the terminal", async () => {
  using project = new Project();
  const watch = onTerminal(project, ["--poll"]);
  const pid = Number((await watch.sees("Stones stand")).match(/pid=(\d+)/)![1]);
  project.write(ATTEMPT, EAGER_FROG);
  await watch.sees("The first jump must be exactly 1");
  Deno.kill(pid, "SIGTERM");
  assertRestored((await watch.end()).output, 143);
});

posix("after a failure, watch has a sandbox ready for the next save", async () => {
  using project = new Project();
  const child = project.spawn(Deno.execPath(), project.kataArgs(["watch", "hop"]));
  const watch = follow(child);
  await watch.sees("Waiting for a save");
  // Slow to load, so that the failure is confirmed after the first spare process has started.
  project.write(ATTEMPT, `for (const end = Date.now() + 200; Date.now() < end;);\n${EAGER_FROG}`);
  await watch.sees("Waiting for a save");
  await new Promise((resolve) => setTimeout(resolve, 300)); // The run's own process ends.
  const { stdout } = await project.run("pgrep", ["-P", `${child.pid}`, "-f", "child/main.ts"]);
  await watch.press("q");
  await watch.end();
  assertEquals(stdout.match(/\d+/g)?.length, 1);
});

Deno.test("without a terminal, watch writes a plain log, and sees every file that counts", async () => {
  using project = new Project();
  const start = (...flags: string[]) =>
    follow(project.spawn(Deno.execPath(), project.kataArgs(["watch", "hop", ...flags])));
  const watch = start();
  await watch.sees("Waiting for a save");
  project.remove(ATTEMPT);
  await watch.sees("The attempt is missing");
  project.write("practice/lib/frog.ts", "export const canCross = () => 'in the library';");
  project.write("practice/hop/helper.ts", 'export * from "../lib/frog.ts";');
  project.write(ATTEMPT, 'export * from "./helper.ts";');
  await watch.sees("in the library");
  project.edit("practice/lib/frog.ts", "in the library", "saved again");
  await watch.sees("saved again");
  project.write("practice/hop/helper.ts", "export const canCross = () => 'in the helper';");
  await watch.sees("in the helper");
  project.write("practice/hop/my_test.ts", 'Deno.test("mine", () => {});');
  await watch.sees("✓ your tests");
  await watch.press("q");
  const { code, output } = await watch.end();
  assertEquals([code, output.includes("\x1b")], [0, false]);

  const program = project.write("practice/hop/main.js", "console.log('first');");
  const command = start("--cmd", `deno run ${program}`, "--time-limit", "20s");
  await command.sees("first");
  project.edit(program, "first", "second");
  await command.sees("second");
  await command.press("q");
  assertEquals((await command.end()).code, 0);
});

testWith("python", "watch judges the latest save of a Python attempt", async () => {
  using project = new Project();
  const args = project.kataArgs(["watch", "hop", "--lang", "python"]);
  const watch = follow(project.spawn(Deno.execPath(), args));
  await watch.sees("Waiting for a save");
  project.edit("practice/hop/solution.py", "To do", "saved again");
  await watch.sees("actual    NotImplementedError: saved again");
  await watch.press("q");
  assertEquals((await watch.end()).code, 0);
});
