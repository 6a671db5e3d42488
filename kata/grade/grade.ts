/**
 * Grades the learner's tests: they must pass on right solutions, and should fail on wrong ones.
 * Each solution is one run of `deno test`, whose import map puts it in the place of `solution.ts`.
 */
import { join, toFileUrl } from "@std/path";
import { type KnownMistake, mistakesOf } from "../catalogue/mistakes.ts";
import { type LoadedProblem, plainFiles, referenceFile } from "../catalogue/problems.ts";
import { preloadFlags, runTests } from "../languages/typescript/testing/own_tests.ts";
import type { TestFailure, TestRun } from "../languages/language.ts";
import { attemptPath } from "../practice/places.ts";
import { withAdvice } from "../languages/typescript/testing/test_advice.ts";
import { scratchFolder } from "../system/exit.ts";
import { isFile } from "../system/files.ts";
import { CONFIG, practicePath, ROOT } from "../system/paths.ts";
import { ANSWERED, marked, OUT_OF_BOUNDS } from "./marks.ts";
import { type Way, WAYS } from "./other_answers.ts";

export interface Grade {
  /** The tests that fail on a right solution. With any, nothing counts as caught. */
  wrong: TestFailure[];
  caught: number;
  total: number;
  /** The lesson of one mistake that got through. */
  nudge: string | null;
  /** How the first input that the statement rules out breaks it. */
  outOfBounds: string | null;
}

const REFERENCE_MS = 10_000;
/** A wrong solution that takes this much longer than the reference did is stuck, and so caught. */
const SLOWER = 5, SLACK_MS = 1000;

const href = (path: string): string => toFileUrl(path).href;
const quoted = (path: string): string => JSON.stringify(href(path));

/** As a plain import map must have them, since one replaces those of `deno.json`. */
function projectImports(): Record<string, string> {
  const { imports } = JSON.parse(Deno.readTextFileSync(CONFIG));
  return Object.fromEntries(
    Object.entries<string>(imports).flatMap(([name, target]) =>
      /^(jsr|npm):/.test(target)
        ? [[name, target], [`${name}/`, `${target.replace(":", ":/")}/`]]
        : [[name, new URL(target, href(CONFIG)).href]]
    ),
  );
}

/** Runs the same test files against one stand-in after another. */
class Examiner implements Disposable {
  readonly #scratch = scratchFolder();
  #files = 0;
  /** Set if the tests import more from `solution.ts` than its entry. */
  needsAttempt = false;

  constructor(readonly loaded: LoadedProblem, readonly tests: string[]) {}

  [Symbol.dispose](): void {
    this.#scratch[Symbol.dispose]();
  }

  write(text: string, ending: string = "ts"): string {
    const path = join(this.#scratch.path, `${++this.#files}.${ending}`);
    Deno.writeTextFileSync(path, text);
    return path;
  }

  run(limitMs: number, role: { mistake?: string; way?: Way } = {}): Promise<TestRun> {
    const map = this.write(JSON.stringify(this.#importMap(this.#standIn(role))), "json");
    const flags = [`--import-map=${map}`, ...preloadFlags(this.tests)];
    if (role.mistake) flags.push("--fail-fast");
    return runTests(this.tests, { limitMs, flags });
  }

  #standIn({ mistake, way }: { mistake?: string; way?: Way }): string {
    const { problem: { id, entry }, folder } = this.loaded, [reference, ...others] = plainFiles(id);
    const rivals = way === "changed"
      ? [...others, referenceFile(id), join(folder, "spoilers", "brute_force.ts")].filter(isFile)
      : [];
    const load = (file: string): string => `(await import(${quoted(file)})).${entry}`;
    return this.write(
      `import { standIn } from ${JSON.stringify(import.meta.resolve("./stand_in.ts"))};
import { problem } from ${quoted(join(folder, "problem.ts"))};
${this.needsAttempt ? `export * from ${quoted(attemptPath(id))};` : ""}
const played = standIn({
  problem,
  reference: ${load(reference)},
  mistake: ${mistake && load(mistake)},
  way: ${JSON.stringify(way)},
  rivals: [${rivals.map(load)}],
});
export { played as ${entry}, played as default };
`,
    );
  }

  /** For the learner's files only: the supplied suite and all stored cases are empty, or gone. */
  #importMap(standIn: string): object {
    const { problem: { id }, folder } = this.loaded;
    const empty = href(this.write("export const cases = [], testAttempt = () => {};\n"));
    const nowhere = `${href(join(this.#scratch.path, "out-of-reach"))}/`;
    const own = (...parts: string[]): string => href(practicePath(id, ...parts));
    return {
      imports: projectImports(),
      scopes: {
        [`${href(practicePath())}/`]: {
          [own("solution.ts")]: href(standIn),
          [own("solution_test.ts")]: empty,
          "@shared/authoring/practice_suite.ts": empty,
          [own("counterexamples", "index.ts")]: empty,
          [`${own("counterexamples")}/`]: nowhere,
          [href(join(folder, "problem.ts"))]: href(join(folder, "problem.ts")),
          [href(join(folder, "cases", "index.ts"))]: empty,
          [`${href(join(ROOT, "problems"))}/`]: nowhere,
        },
      },
    };
  }
}

/** The results in order, from as many runs at once as there are cores. */
async function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [], waiting = items.entries();
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, async () => {
    for (const [i, item] of waiting) results[i] = await work(item);
  }));
  return results;
}

/** A failure, led by the answers that the test was given last. */
function withAnswers(failure: TestFailure, lead: string): TestFailure {
  if (failure.message.includes("out-of-reach")) {
    const message = "It imports a stored case or a supplied solution, and those earn nothing.";
    return { ...failure, message };
  }
  const answers = marked(failure.prints, ANSWERED).slice(-3).map((line) => `${lead}: ${line}`);
  const beyond = marked(failure.prints, OUT_OF_BOUNDS).slice(-1)
    .map((line) => `The statement rules its input out: ${line}`);
  return { ...failure, message: [...beyond, ...answers, failure.message].join("\n") };
}

/** The tests that pass on the reference's answers, and fail on others that are as right. */
async function pinning(examiner: Examiner): Promise<TestFailure[]> {
  const runs = await inParallel(WAYS, (way) => examiner.run(REFERENCE_MS, { way }));
  const failures = runs.flatMap(({ failures }) => failures);
  return [...Map.groupBy(failures, ({ file, name }) => `${file} ${name}`).values()].map(
    ([first]) => {
      const { message } = withAnswers({ ...first, message: "" }, "Right too");
      return { ...first, message: `It pins one of several right answers.\n${message}`.trim() };
    },
  );
}

/** A test checks answers. The limits of time and memory are for the judge to find. */
const isTestable = ({ verdict }: KnownMistake): boolean => !verdict.endsWith("-limit");

/** A mistake's lesson, without any clause that quotes an input. */
export function nudgeTo({ name, lesson }: Pick<KnownMistake, "name" | "lesson">): string {
  const clauses = lesson.split(/(?<=[:;.]) /).filter((clause) =>
    !/(?<![\w\]])\[|".+"/.test(clause)
  );
  return clauses.join(" ").replace(/[:;]$/, "") || name.replace(/[-_]/g, " ");
}

export async function grade(loaded: LoadedProblem, files: string[]): Promise<Grade> {
  using examiner = new Examiner(loaded, files);
  const started = performance.now();
  let [run, known] = await Promise.all([examiner.run(REFERENCE_MS), mistakesOf(loaded)]);
  const limitMs = SLACK_MS + SLOWER * (performance.now() - started);
  const lacksName = run.failures.some(({ message }) => /provide an export named/.test(message));
  if (lacksName && isFile(attemptPath(loaded.problem.id))) {
    examiner.needsAttempt = true;
    run = await examiner.run(REFERENCE_MS);
  }

  const mistakes = known.filter(isTestable);
  const wrong = run.failures.map((failure) =>
    withAnswers(withAdvice(loaded.problem.id, failure), "The right answer")
  );
  if (wrong.length === 0 && loaded.problem.output?.lenient) wrong.push(...await pinning(examiner));
  const result: Grade = {
    wrong,
    caught: 0,
    total: mistakes.length,
    nudge: null,
    outOfBounds: marked(run.prints, OUT_OF_BOUNDS)[0] ?? null,
  };
  if (wrong.length > 0) return result;

  const runs = await inParallel(
    mistakes,
    ({ source }) => examiner.run(limitMs, { mistake: examiner.write(source) }),
  );
  const missed = mistakes.filter((_, i) => runs[i].failures.length === 0);
  return {
    ...result,
    caught: mistakes.length - missed.length,
    nudge: missed[0] ? nudgeTo(missed[0]) : null,
  };
}
