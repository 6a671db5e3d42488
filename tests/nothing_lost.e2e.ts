import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { sync } from "../kata/practice/sync/sync.ts";
import { Project, WINDOWS } from "./support/project.ts";
import { FROG } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts", LONG = FROG + "// Naïve.\n".repeat(1400);

/** Runs a verb where no file can grow past 8 KiB, which is how a full disk looks to a writer. */
function withFullDisk(project: Project, args: string[]) {
  const script = `trap '' XFSZ; ulimit -f 16; exec "$@"`;
  // Deno's own caches must stay out of it.
  const deno = [Deno.execPath(), ...project.kataArgs(args).toSpliced(1, 0, "--no-code-cache")];
  return project.run("sh", ["-c", script, "sh", ...deno]);
}

async function twoMachines() {
  const one = new Project(["hop"]), two = new Project(["hop"]), remote = one.path("../remote.git");
  await one.git("init", "--quiet", "--bare", remote);
  const syncOn = (project: Project) => project.act(() => sync(remote));
  const dispose = () => [one, two].forEach((project) => project[Symbol.dispose]());
  return { one, two, syncOn, [Symbol.dispose]: dispose };
}

Deno.test("a sync that fills the disk pushes no cut file", { ignore: WINDOWS }, async () => {
  using machines = await twoMachines();
  const { one, two, syncOn } = machines;
  one.write(ATTEMPT, FROG);
  await syncOn(one);
  await two.expect(0, ["sync", one.path("../remote.git")]);
  one.write(ATTEMPT, LONG);
  await syncOn(one);
  assertStringIncludes((await withFullDisk(two, ["sync"])).all, "Nothing is lost");
  assertEquals(two.read(ATTEMPT), FROG);
  assertEquals([(await syncOn(two)).pushed, two.read(ATTEMPT)], [0, LONG]);
});

Deno.test("a reset that fills the disk leaves no history entry", { ignore: WINDOWS }, async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["reset", "hop"]);
  project.write(ATTEMPT, LONG);
  assertStringIncludes((await withFullDisk(project, ["reset", "hop"])).all, "too large");
  assertEquals([project.read(ATTEMPT), project.has("practice/hop/history/001.ts")], [LONG, false]);
});

Deno.test("sync brings a problem named target, a case named a, and nested repositories", async () => {
  using machines = await twoMachines();
  const { one, two, syncOn } = machines;
  const wanted = ["target/solution.ts", "hop/counterexamples/a.out", "lib/a.ts", "lib/in/b.ts"];
  for (const file of [...wanted, "hop/target/built"]) one.write(`practice/${file}`, file);
  const git = (folder: string, ...args: string[]) =>
    one.git("-C", folder, "-c", "user.name=A", "-c", "user.email=a@example.invalid", ...args);
  // As an earlier release left it: lib/ is a submodule, and every target/ is ignored.
  for (const folder of ["practice/lib", "practice"]) {
    await git(folder, "init", "--quiet");
    one.write(`${folder}/.git/info/exclude`, "/.backup.lock\ntarget/\na.out\n");
    await git(folder, "add", "--all");
    await git(folder, "commit", "--quiet", "--message", "Start");
  }
  await git("practice/lib/in", "init", "--quiet");
  one.write("practice/progress.json", '{"version":1,"problems":{}}');
  await syncOn(one);
  await syncOn(two);
  assertEquals(wanted.map((file) => two.read(`practice/${file}`)), wanted);
  assert(!two.has("practice/hop/target") && !two.has("practice/lib/.placeholder"));
});

Deno.test("the supplied tests take a fenced paste, and leave a deep case to the judge", async () => {
  using project = new Project(["max-of"]);
  await project.expect(0, ["start", "max-of"]);
  const tested = async (source: string) => {
    project.write("practice/max-of/solution.ts", `\`\`\`ts\n${source}\n\`\`\`\n`);
    return (await project.deno(["test", "--no-check", "practice/max-of/solution_test.ts"])).all;
  };
  const deep = `const count = (n: number): number => n > 0 ? 1 + count(n - 1) : 0;
    export const largest = (all: number[]) => (count(all.length * 500), Math.max(...all));`;
  assertMatch(await tested(deep), /hundred-numbers \(too deep[^]*ok \| 2 passed .* 1 ignored/);
  assertEquals((await project.json(["judge", "max-of"])).verdict, "accepted");
  assertMatch(await tested(deep.replace("n - 1", "n")), /threw RangeError[^]*solution.ts:2/);
});
