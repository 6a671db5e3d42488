/**
 * `deno task test [flags for deno test]`. The type check and the tests are jobs in one queue, so
 * that every core is busy to the end.
 */
import { globSync } from "node:fs";
import { basename, dirname, join, toFileUrl } from "@std/path";
import { duration } from "../kata/system/amounts.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { textOf } from "../kata/system/files.ts";
import { inParallel } from "../kata/system/parallel.ts";
import { CONFIG, ROOT } from "../kata/system/paths.ts";
import { deno } from "../kata/system/subprocess.ts";
import { print } from "../kata/system/terminal.ts";

/** One more than the cores, since a job also waits for the disk and for time limits. */
const AT_ONCE = Number(Deno.env.get("DENO_JOBS")) || navigator.hardwareConcurrency + 1;

/** These end-to-end files take longest, so each is a job, and they start first. */
const SLOWEST = ["submit", "hunt", "conformance", "web", "sync_property"];

/** The other end-to-end files share processes, this many to one. */
const FILES_A_JOB = 8;
/** A file that has one of these would change how the other files in its process run. */
const NEEDS_OWN_PROCESS = /Deno\.(env\.set|chdir|test\.(before|after))/;

/** Where tests lie beside their code. */
const ROOMS = ["problems", "kata", "shared", "tools"];

const SNAPSHOT_HEADER = "export const snapshot = {};\n";

interface Job {
  name: string;
  args: string[];
}

/** The files with this ending, but for those that deno.json keeps from `deno test`. */
function testFiles(folders: string[], ending: string): string[] {
  const { exclude } = JSON.parse(Deno.readTextFileSync(CONFIG)).test as { exclude: string[] };
  return globSync(folders.map((folder) => `${folder}/**/*${ending}`), {
    cwd: ROOT,
    exclude: exclude.map((folder) => `${folder}/**`),
  }).sort();
}

function snapshotsOf(file: string): string {
  return join(dirname(file), "__snapshots__", `${basename(file)}.snap`);
}

/**
 * Writes one test module that imports these, since loading each by itself takes longer than its
 * tests do. Deno looks for snapshots beside the module that it was given, so they are joined too.
 */
function joined(module: string, files: string[]): string {
  const paths = files.map((file) => join(ROOT, file));
  const imports = paths.map((path) => `import ${JSON.stringify(toFileUrl(path).href)};\n`);
  const snapshots = paths.map((path) => textOf(snapshotsOf(path))?.replace(SNAPSHOT_HEADER, ""));
  Deno.mkdirSync(dirname(snapshotsOf(module)), { recursive: true });
  Deno.writeTextFileSync(module, imports.join(""));
  Deno.writeTextFileSync(snapshotsOf(module), SNAPSHOT_HEADER + snapshots.join(""));
  return module;
}

/** The end-to-end files, in groups that can each share a process. */
function endToEndGroups(files: string[]): string[][] {
  const slowest = SLOWEST.flatMap((name) =>
    files.filter((file) => basename(file) === `${name}.e2e.ts`)
  );
  const { apart = [], together = [] } = Object.groupBy(
    files.filter((file) => !slowest.includes(file)),
    (file) => NEEDS_OWN_PROCESS.test(textOf(join(ROOT, file))!) ? "apart" : "together",
  );
  const count = Math.ceil(together.length / FILES_A_JOB);
  const shared = Map.groupBy(together, (_, i) => i % count).values();
  return [...slowest.map((file) => [file]), ...shared, ...apart.map((file) => [file])];
}

function jobsFor(flags: string[], scratch: string): Job[] {
  const testFlags = ["--config", CONFIG, "--permit-no-files", ...new Set(["--no-check", ...flags])];
  const job = (name: string, ...args: string[]): Job => ({
    name,
    args: ["test", ...testFlags, ...args],
  });
  // Snapshots are written beside the module that Deno was given.
  const updates = flags.some((flag) => /^(-u$|--update)/.test(flag));
  const modulesOf = (name: string, files: string[]): string[] =>
    updates || files.length === 1 ? files : [joined(join(scratch, `${name}.ts`), files)];

  // The end-to-end tests start processes, so their names keep them out of a bare `deno test`.
  const endToEnd = testFiles(["tests", ...ROOMS], ".e2e.ts");
  const rooms = ROOMS.map((name) => ({ name, files: testFiles([name], "_test.ts") }))
    .filter(({ files }) => files.length > 0);
  const checked = ["shared", ...rooms.flatMap(({ files }) => files), ...endToEnd];
  const types = { name: "types", args: ["check", "--quiet", "--doc", ...checked] };
  return [
    ...flags.includes("--no-check") ? [] : [types],
    ...endToEndGroups(endToEnd).map((files, i) =>
      job(files.join(" "), "-A", ...modulesOf(`group${i}`, files))
    ),
    ...rooms.map(({ name, files }) => job(name, ...modulesOf(name, files))),
    job("examples in comments", "--doc", "--ignore=**/*_test.ts", "shared"),
  ];
}

export async function main(flags: string[]): Promise<number> {
  using scratch = scratchFolder();
  const started = performance.now();
  const counts = { passed: 0, failed: 0, ignored: 0 }, failedJobs: string[] = [];
  const failureOutput: string[] = [];
  await inParallel(jobsFor(flags, scratch.path), async ({ name, args }) => {
    const { ok, ms, stdout, stderr } = await deno(args);
    const summary = stdout.match(/^(ok|FAILED) \| .*/gm)?.at(-1) ?? "";
    for (const what of ["passed", "failed", "ignored"] as const) {
      counts[what] += Number(summary.match(`(\\d+) ${what}`)?.[1] ?? 0);
    }
    print(`${stdout}${stderr}${name}: ${ok ? "ok" : "FAILED"} in ${duration(ms)}`, "");
    if (ok) return;
    failedJobs.push(name);
    failureOutput.push(stdout.match(/^ ERRORS [^]*/m)?.[0] ?? stderr);
  }, AT_ONCE);
  const totals = Object.entries(counts).map(([what, count]) => `${count} ${what}`).join(" | ");
  const result = failedJobs.length === 0 ? "ok" : `FAILED in ${failedJobs.join(", ")}`;
  print(...failureOutput, `${result} | ${totals} (${duration(performance.now() - started)})`);
  return failedJobs.length === 0 ? 0 : 1;
}
