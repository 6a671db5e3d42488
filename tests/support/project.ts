/** A scratch project, in a path with spaces, so that no test touches a learner's work. */
import { cpSync, existsSync } from "node:fs";
import { assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import { inProject } from "../../kata/system/paths.ts";
import { canRunInProcess, runInProcess } from "./in_process.ts";
import { borrowFolder, copyTool, linkTool, SOURCE } from "./workspace.ts";

export { SOURCE };
export const WINDOWS = Deno.build.os === "windows";
export const FIXTURES = join(SOURCE, "tests", "fixtures");
export const IDS = ["hop", "max-of"];
const PROBLEM_HOMES = [FIXTURES, SOURCE];

// Tests run without what a surrounding task, npx or git hook has set, and without git's settings.
for (const name of Object.keys(Deno.env.toObject())) {
  if (/^(INIT_CWD|KATA_GLOBAL|npm_command|EMAIL|GIT_(?!CONFIG_(GLOBAL|NOSYSTEM)$).*)$/.test(name)) {
    Deno.env.delete(name);
  }
}
Deno.env.set("GIT_CONFIG_GLOBAL", "/dev/null");
Deno.env.set("GIT_CONFIG_NOSYSTEM", "1");

export interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

export class Project {
  readonly #folder = borrowFolder();
  readonly outside = this.#folder.path;
  readonly root = join(this.outside, "my katas");
  #hasOwnTool = false;

  constructor(ids = IDS) {
    linkTool(this.root);
    for (const id of ids) {
      const folder = PROBLEM_HOMES.map((home) => join(home, "problems", id)).find(existsSync)!;
      const filter = (path: string) => !/[\/]submissions$/.test(path);
      cpSync(folder, this.path(`problems/${id}`), { recursive: true, filter });
    }
  }

  [Symbol.dispose]() {
    this.#folder[Symbol.dispose]();
  }

  /**
   * A project shares the source's tool until it needs a copy, which is slower: to touch the tool's
   * files, or to run a task, a script, the benchmarks or the workbench's jobs.
   */
  copyTool() {
    if (!this.#hasOwnTool) copyTool(this.root);
    this.#hasOwnTool = true;
  }

  /**
   * Calls an action in this process, on this project's problems and practice. A module loads once
   * for each test file, so a test that edits or imports a problem needs a process: use `kata`.
   */
  act<T>(action: () => T) {
    return inProject(this.root, action);
  }

  path(file: string) {
    if (/^(deno\.json|\.offline|shared|kata)\b/.test(file)) this.copyTool();
    return join(this.root, file);
  }

  read(file: string) {
    return Deno.readTextFileSync(this.path(file));
  }

  has(file: string) {
    return existsSync(this.path(file));
  }

  write(file: string, content: string | Uint8Array) {
    Deno.mkdirSync(dirname(this.path(file)), { recursive: true });
    Deno.writeFileSync(
      this.path(file),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    return file;
  }

  edit(file: string, from: string | RegExp, to: string) {
    const before = this.read(file), after = before.replace(from, to);
    if (before === after) throw new Error(`${file} has no ${from}`);
    this.write(file, after);
  }

  remove(file: string) {
    Deno.removeSync(this.path(file), { recursive: true });
  }

  spawn(program: string, args: string[], { cwd = this.root, env }: Options = {}) {
    // Tasks call `deno` by name.
    const PATH = [dirname(Deno.execPath()), Deno.env.get("PATH")].join(WINDOWS ? ";" : ":");
    return new Deno.Command(program, {
      args,
      cwd,
      env: { PATH, NO_COLOR: "1", ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  }

  async run(program: string, args: string[], options: Options = {}) {
    const child = this.spawn(program, args, options);
    const sent = new Blob([(options.input ?? "") as BlobPart]).stream().pipeTo(child.stdin).catch(
      () => {},
    );
    const [result] = await Promise.all([child.output(), sent]);
    const [stdout, stderr] = [result.stdout, result.stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    return { code: result.code, stdout, stderr, all: stdout + stderr };
  }

  deno(args: string[], options?: Options) {
    if (["task", "eval", "bench"].includes(args[0])) this.copyTool();
    return this.run(Deno.execPath(), args, options);
  }

  kataArgs(args: string[]) {
    if (args[0] === "open") this.copyTool();
    return ["run", "-A", join(this.root, "kata", "main.ts"), ...args];
  }

  /** Give `env`, even `{}`, if the verb must have a process of its own. */
  kata(args: string[], options?: Options) {
    const isPlain = !options?.env && !options?.cwd && !this.#hasOwnTool;
    if (isPlain && canRunInProcess(this.root, args)) {
      return runInProcess(this.root, args, options?.input);
    }
    return this.deno(this.kataArgs(args), options);
  }

  /** Runs a verb that must exit with this code, and returns all that it printed. */
  async expect(code: number, args: string[], options?: Options) {
    const result = await this.kata(args, options);
    assertEquals(result.code, code, `kata ${args.join(" ")}\n${result.all}`);
    return result.all;
  }

  async json(args: string[], options?: Options) {
    const { stdout, all } = await this.kata([...args, "--json"], options);
    assertEquals(stdout.trim().split("\n").length === 1 && stdout.startsWith("{"), true, all);
    return JSON.parse(stdout);
  }

  async git(...args: string[]) {
    const { code, stdout, all } = await this.run("git", args);
    assertEquals(code, 0, `git ${args.join(" ")}\n${all}`);
    return stdout.trimEnd();
  }

  async commit(message = "Change") {
    await this.git("add", "--all");
    await this.git("commit", "--quiet", "--message", message);
  }

  async initGit() {
    await this.git("init", "--quiet", "--initial-branch=main");
    await this.git("config", "user.name", "Test");
    await this.git("config", "user.email", "test@example.invalid");
    await this.commit("Start");
  }
}

/** Waits for something that another process will do. The limit only ends a test that has failed. */
export async function until(isDone: () => unknown, describe: () => string) {
  for (
    const started = Date.now();
    !await isDone();
    await new Promise((wake) => setTimeout(wake, 20))
  ) {
    if (Date.now() - started > 60_000) throw new Error(`Gave up waiting: ${describe()}`);
  }
}
