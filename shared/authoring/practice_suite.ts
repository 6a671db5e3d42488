/** The tests that `kata start` gives a learner. They need no permission, and no reference. */
import { answerOf, type Entry } from "./call.ts";
import { smallestFirst } from "./suites/case_order.ts";
import type { Input, Problem, StoredCase } from "./contract.ts";
import { callInTime, isTimeOut, LIMIT_MS, loadInTime } from "./suites/in_time.ts";
import { type AttemptFiles, attemptSources } from "./loading/as_text.ts";
import { enter, preload, Unloadable } from "./loading/entry.ts";
import { loadSolution } from "./loading/load.ts";
import { placeOf, type Sources } from "./loading/sources.ts";
import { isAnswer, mismatch, tidyAnswer, UNKNOWN } from "./declaration/output.ts";
import { count, excerpt } from "./text/text.ts";

export interface Attempt {
  problem: Problem;
  cases: StoredCase[];
  counterexamples: StoredCase[];
  files?: AttemptFiles;
  /** What the first release's test files give in place of `files`. */
  load?(): Promise<Record<string, unknown>>;
}

interface Result {
  name: string;
  prints: string[];
  /** Missing for a pass. */
  failure?: string[];
  timedOut?: boolean;
  /** It overflowed the stack of `deno test`, on an input where a right solution may. */
  isTooDeep?: boolean;
}

function field(label: string, text: string, height: number): string[] {
  return excerpt(text, 70, height).map((line, i) => (i === 0 ? label : "").padEnd(10) + line);
}

/** A field whose every word matters, and which is therefore not cut at the edge. */
function prose(label: string, text: string): string[] {
  const wrapped = text.slice(0, 1000).replace(/(.{1,69})(?: |$)|(.{69})/gm, "$1$2\n");
  return field(label, wrapped.replace(/\n+/g, "\n"), 6);
}

function whereThrown(thrown: unknown, sources: Sources | undefined): string[] {
  const { line, helper } = sources
    ? placeOf(thrown, sources)
    : { line: (thrown as Error)?.stack?.match(/\/solution\.ts:(\d+)/)?.[1], helper: undefined };
  const places = [helper, line && `solution.ts:${line}`].filter(Boolean);
  return places.length > 0 ? field("at", places.join(", from "), 1) : [];
}

function describe(thrown: unknown): string {
  if (thrown instanceof Unloadable) return thrown.message;
  const text = thrown instanceof Error ? String(thrown) : Deno.inspect(thrown);
  const deep = /call stack/.test(text) ? " (kata judge allows deeper recursion)" : "";
  return text.replace(/\s+at file:\S+\s*$/, "") + deep;
}

/** A bare `deno test` has room for a few thousand calls, and no permission to get a larger stack. */
const mayRecurseDeeply = (input: string): boolean => input.length > 2000 || /\d{4}/.test(input);

function runCase(problem: Problem, solve: Entry, stored: StoredCase, sources?: Sources): Result {
  const { name, input } = stored, prints: string[] = [];
  const expected = tidyAnswer(problem, stored.output);
  function failed(actual: string, more: string[] = []): Result {
    const given = [...field("input", input, 5), ...field("expected", expected, 2)];
    return { name, prints, failure: [...given, ...prose("actual", actual.slice(0, 200)), ...more] };
  }
  const limitMs = problem.moduleLimitMs ?? problem.timeLimitMs ?? LIMIT_MS;
  let args: Input | undefined, actual: string;
  try {
    args = problem.parse(input);
    actual = callInTime(() => answerOf(problem.signature, solve, args!), prints, limitMs);
  } catch (thrown) {
    const error = describe(thrown);
    if (!args) return failed("not run", prose("because", `The case is damaged: ${error}`));
    if (/call stack/.test(error) && mayRecurseDeeply(input)) {
      return {
        name: `${name} (too deep for deno test; kata judge runs it)`,
        prints,
        isTooDeep: true,
      };
    }
    if (!isTimeOut(thrown)) return failed(`threw ${error}`, whereThrown(thrown, sources));
    return {
      ...failed(`no answer after ${limitMs} ms. Is there an endless loop?`),
      timedOut: true,
    };
  }
  const reason = mismatch(problem, args, expected, actual);
  if (reason === undefined && (expected !== UNKNOWN || isAnswer(problem, actual))) {
    return { name: expected === UNKNOWN ? `${name} (runs; its answer is unknown)` : name, prints };
  }
  return failed(actual, reason ? prose("because", reason) : []);
}

async function entryIn({ problem, load }: Attempt, sources?: Sources): Promise<Entry> {
  if (sources) return await loadSolution(sources, problem.signature);
  preload(undefined, problem.signature);
  const module = await load!();
  if (module[problem.entry] || module.default) {
    return await enter("solution.ts", () => Promise.resolve(module), problem.signature);
  }
  throw new Unloadable(
    `solution.ts exports no ${problem.entry}. Add "export", or delete solution_test.ts and run ` +
      `"kata start ${problem.id}" for a newer one, which needs no export.`,
  );
}

/** As in the judge. An imported problem may have gained a promise since the input was saved. */
function isRuledOut(problem: Problem, { input }: StoredCase): boolean {
  try {
    return problem.breach(problem.parse(input)) !== undefined;
  } catch {
    return false; // Running it says that it is damaged.
  }
}

function countOfRest(results: Result[], total: number): string[] {
  const failing = results.filter(({ failure }) => failure).length;
  const run = results.filter(({ isTooDeep }) => !isTooDeep).length;
  const counts = { fail: failing, pass: run - failing, "not run": total - run };
  const parts = Object.entries(counts).filter(([, n]) => n > 0).map(([what, n]) => `${n} ${what}`);
  return field("in all", `${count(total, "case")}: ${parts.join(", ")}`, 1);
}

/**
 * The learner's own counterexamples, then the rest, smallest first. A test cannot be withdrawn, and
 * Deno gives each a line, so the cases run first. A green run is then a test for each, and a red
 * one is a single test: the first failure, with the count of the others.
 */
export async function testAttempt(attempt: Attempt): Promise<void> {
  const { problem, files } = attempt, results: Result[] = [], printedOnLoad: string[] = [];
  const ruledOut = attempt.counterexamples.filter((saved) => isRuledOut(problem, saved));
  for (const { name } of ruledOut) {
    Deno.test.ignore(`${problem.id} ${name} (the statement rules it out)`, () => {});
  }
  const counterexamples = attempt.counterexamples.filter((saved) => !ruledOut.includes(saved));
  const stored = [counterexamples, attempt.cases].flatMap(smallestFirst);
  const sources = files && await attemptSources(files);
  let solve: Entry | undefined, first: Result | undefined;
  try {
    solve = await loadInTime(() => entryIn(attempt, sources), printedOnLoad);
  } catch (thrown) {
    const failure = [...prose("error", describe(thrown)), ...whereThrown(thrown, sources)];
    first = { name: "does not load", prints: [], failure };
  }
  for (const next of solve ? stored : []) {
    results.push(runCase(problem, solve!, next, sources));
    if (results.at(-1)!.timedOut) break;
  }
  first ??= results.find(({ failure }) => failure);
  (first ?? results[0])?.prints.unshift(...printedOnLoad);
  for (const { name, prints, failure, isTooDeep: ignore } of first ? [first] : results) {
    Deno.test(`${problem.id} ${name}`, { ignore }, () => {
      if (!failure) return prints.forEach((line) => console.log(line));
      const printed = prints.length > 0 ? field("prints", prints.join("\n"), 6) : [];
      const message = [name, ...failure, ...printed, ...countOfRest(results, stored.length)];
      // Our frames would only be noise, and in place of none Deno shows one of its own.
      const file = files ? new URL("solution.ts", files.url).href : "solution.ts";
      const line = failure.at(-1)!.match(/^at .*solution\.ts:(\d+)$/)?.[1] ?? 1;
      const stack = `Error: ${name}\n    at ${file}:${line}:1`;
      throw Object.assign(new Error(message.join("\n")), { stack });
    });
  }
}
