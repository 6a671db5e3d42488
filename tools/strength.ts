/** `deno task strength`: how many wrong solutions the derived inputs catch. `docs/judge.md` has the method. */
import { join } from "@std/path";
import { table } from "../kata/cli/layout.ts";
import { judge, type JudgeOptions } from "../kata/judge/judge.ts";
import { referenceOracle, SecondSolution } from "../kata/judge/oracle.ts";
import { fullPlan, type Stage, storedCases } from "../kata/judge/plan.ts";
import type { Report } from "../kata/judge/report.ts";
import { runnerFor } from "../kata/languages/languages.ts";
import { UsageError } from "../kata/system/errors.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { print, progress } from "../kata/system/terminal.ts";
import { entriesIn, type Entry } from "./strength/entries.ts";
import { printWaits } from "./strength/wait.ts";

const USAGE =
  "Usage: deno task strength [held_out | held_out_katas | development | katas] [name…] " +
  "[--strategies | --wait | --witnesses]";

const FIXED = "fixed stages";

async function judged(entry: Entry, stages: Stage[], options?: JudgeOptions): Promise<Report> {
  using scratch = scratchFolder();
  const { loaded } = entry,
    [file, secondFile] = ["a.ts", "b.ts"].map((name) => join(scratch.path, name));
  Deno.writeTextFileSync(file, entry.source);
  if (entry.second) Deno.writeTextFileSync(secondFile, entry.second);
  await using runner = await runnerFor(loaded.problem, file);
  await using second = entry.second ? await runnerFor(loaded.problem, secondFile) : undefined;
  const oracle = second
    ? new SecondSolution(loaded, second, "the first right solution")
    : referenceOracle(loaded);
  return await judge({ loaded, runner, oracle }, stages, options);
}

/** The strategy that rejects a solution in a plain run, or undefined if it is accepted. */
async function caughtBy(entry: Entry, without?: string): Promise<string | undefined> {
  let huntingBy: string | undefined;
  const stages = fullPlan(entry.loaded, { canBatch: true });
  const { verdict, error } = await judged(entry, stages, {
    hunt: "short",
    uses: (strategy) => (huntingBy = strategy) !== without,
  });
  if (verdict === "compile-error") throw new UsageError(`${entry.name}: ${error!.message}`);
  if (verdict === "accepted") return undefined;
  return huntingBy ?? (verdict === "too-slow" ? "growth" : FIXED);
}

/** What is wrong with an entry of the set itself. It runs no generated input. */
async function defectOf(entry: Entry, witnesses: Entry[]): Promise<string | undefined> {
  const { loaded } = entry;
  const run = async (inputs: Stage["inputs"]): Promise<string> =>
    (await judged(entry, [{ name: "given", inputs }])).verdict;
  const examples = [...storedCases(loaded)].filter(({ name }) => name.startsWith("sample-"));
  const given = (entry.isWrong ? [entry] : witnesses.filter((other) => other.loaded === loaded))
    .map(({ witness }) => ({ name: "witness", args: witness!() }));
  const invalid = [...examples, ...given].map(({ args }) => loaded.problem.breach(args)).find(
    Boolean,
  );
  if (invalid) return `an example or a witness is invalid: ${invalid}`;
  if (await run(examples) !== "accepted") return "fails an example";
  const verdict = await run(given);
  if ((verdict === "accepted") === entry.isWrong) return `gets ${verdict} on a witness`;
}

async function checkWitnesses(entries: Entry[]): Promise<number> {
  const witnesses = entries.filter(({ witness }) => witness);
  let defects = 0;
  for (const entry of entries.filter(({ isWrong, witness }) => witness || !isWrong)) {
    progress(entry.name);
    const defect = await defectOf(entry, witnesses);
    if (defect) print(`${entry.name}: ${defect}`);
    if (defect) defects++;
  }
  print(`${witnesses.length} witnesses, ${defects} defects.`);
  return Math.sign(defects);
}

/** Each solution that the hunt caught is judged again without the strategy that caught it. */
async function strategyTable(caught: Map<Entry, string>): Promise<string[]> {
  const rows = [["strategy", "caught first", "lost without it"]];
  for (const [strategy, entries] of Map.groupBy(caught.keys(), (entry) => caught.get(entry)!)) {
    const isHunted = strategy !== FIXED && strategy !== "growth";
    let lost = 0;
    for (const entry of isHunted ? entries : []) {
      progress(`Without ${strategy}: ${entry.name}`);
      if (await caughtBy(entry, strategy)) continue;
      print(`only ${strategy}: ${entry.name}`);
      lost++;
    }
    rows.push([strategy, `${entries.length}`, isHunted ? `${lost}` : ""]);
  }
  return table(rows, [1, 2]);
}

export async function main(args: string[]): Promise<number> {
  const [flag, ...more] = args.filter((arg) => arg.startsWith("-"));
  const [set = "held_out", ...names] = args.filter((arg) => !arg.startsWith("-"));
  if (more.length > 0 || !["--strategies", "--wait", "--witnesses", undefined].includes(flag)) {
    throw new UsageError(USAGE);
  }
  const entries = (await entriesIn(set))
    .filter(({ name }) => names.length === 0 || names.some((part) => name.includes(part)));
  if (entries.length === 0) throw new UsageError(`No solution in ${set} has such a name.`);
  if (flag === "--witnesses") return await checkWitnesses(entries);
  if (flag === "--wait") {
    if (set.endsWith("katas")) throw new UsageError("For the katas' waits, run: deno task speed");
    await printWaits(entries);
    return 0;
  }

  const caught = new Map<Entry, string>();
  let refused = 0;
  for (const entry of entries) {
    progress(entry.name);
    const strategy = await caughtBy(entry);
    if (names.length > 0 && entry.isWrong && strategy) print(`${strategy}: ${entry.name}`);
    if (entry.isWrong && strategy) caught.set(entry, strategy);
    else if (entry.isWrong) print(`missed: ${entry.name}`);
    else if (strategy) print(`refused: ${entry.name}, by ${strategy}`), refused++;
  }
  if (flag === "--strategies") print(...await strategyTable(caught));
  const wrong = entries.filter(({ isWrong }) => isWrong).length;
  print(
    `Rejected ${caught.size} of ${wrong} wrong solutions, and ${refused} of ${
      entries.length - wrong
    } right ones.`,
  );
  return Math.sign(refused);
}
