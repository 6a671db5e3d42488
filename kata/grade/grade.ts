/** Grades the learner's tests: they must pass on right solutions, and should fail on wrong ones. */
import { join, toFileUrl } from "@std/path";
import { type KnownMistake, mistakesOf } from "../catalogue/mistakes.ts";
import { type LoadedProblem, plainFiles, referenceFile } from "../catalogue/problems.ts";
import type { TestFailure, TestOptions, TestRun } from "../languages/language.ts";
import { scratchFolder } from "../system/exit.ts";
import { isFile } from "../system/files.ts";
import { inParallel } from "../system/parallel.ts";
import { type Way, WAYS } from "./other_answers.ts";
import { ANSWERED, OUT_OF_BOUNDS } from "./stand_in.ts";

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

const quoted = (path: string): string => JSON.stringify(toFileUrl(path).href);

/** Who answers the tests: the reference, unless there is a mistake's source or a way to differ. */
interface Player {
  mistake?: string;
  way?: Way;
}

/** The source of a module that takes the solution's place. */
function standInSource({ problem, folder }: LoadedProblem, { mistake, way }: Player): string {
  const { id } = problem, { entry, decoder } = problem.signature;
  const [reference, ...others] = plainFiles(id);
  const wrong = mistake && JSON.stringify(`data:text/typescript,${encodeURIComponent(mistake)}`);
  // Any text between the halves of a pair is right, so there is nothing to vary or to show.
  if (decoder) return `export { ${entry}, ${decoder} } from ${wrong ?? quoted(reference)};\n`;
  const rivals = way === "changed"
    ? [...others, referenceFile(id), join(folder, "spoilers", "brute_force.ts")].filter(isFile)
    : [];
  const load = (url: string): string => `(await import(${url})).${entry}`;
  return `import { standIn } from ${JSON.stringify(import.meta.resolve("./stand_in.ts"))};
import { problem } from ${quoted(join(folder, "problem.ts"))};
const played = standIn({
  problem,
  reference: ${load(quoted(reference))},
  mistake: ${wrong && load(wrong)},
  way: ${JSON.stringify(way)},
  rivals: [${rivals.map(quoted).map(load)}],
});
export { played as ${entry} };
`;
}

/** The rest of each line that has this mark. */
function marked(prints: string, mark: string): string[] {
  return prints.split("\n").filter((line) => line.startsWith(mark))
    .map((line) => line.slice(mark.length));
}

/** A failure, led by the answers that the test was given last. */
function withAnswers(failure: TestFailure, lead: string): TestFailure {
  const answers = marked(failure.prints, ANSWERED).slice(-3).map((line) => `${lead}: ${line}`);
  const beyond = marked(failure.prints, OUT_OF_BOUNDS).slice(-1)
    .map((line) => `The statement rules its input out: ${line}`);
  return { ...failure, message: [...beyond, ...answers, failure.message].join("\n") };
}

/** The tests that fail on other right answers than the reference's, each once. */
function pinning(runs: TestRun[]): TestFailure[] {
  const failures = runs.flatMap(({ failures }) => failures);
  return [...Map.groupBy(failures, ({ file, name }) => `${file} ${name}`).values()].map(
    ([first]) => {
      const { message } = withAnswers({ ...first, message: "" }, "Right too");
      return { ...first, message: `It pins one of several right answers.\n${message}`.trim() };
    },
  );
}

/** A test checks answers. Slow growth and the limits of time and memory are for the judge to find. */
const isTestable = ({ verdict }: KnownMistake): boolean => !/^too-slow$|-limit$/.test(verdict);

/** A mistake's lesson, without any clause that quotes an input. */
export function nudgeTo({ name, lesson }: Pick<KnownMistake, "name" | "lesson">): string {
  const clauses = lesson.split(/(?<=[:;.]) /).filter((clause) =>
    !/(?<![\w\]])\[|".+"/.test(clause)
  );
  return clauses.join(" ").replace(/[:;]$/, "") || name.replace(/[-_]/g, " ");
}

export async function grade(
  loaded: LoadedProblem,
  runTests: (options: TestOptions) => Promise<TestRun>,
): Promise<Grade> {
  async function runOn(player: Player, limitMs: number = REFERENCE_MS): Promise<TestRun> {
    using scratch = scratchFolder();
    const standIn = join(scratch.path, "stand_in.ts");
    Deno.writeTextFileSync(standIn, standInSource(loaded, player));
    return await runTests({ standIn, limitMs, failFast: player.mistake !== undefined });
  }
  const started = performance.now();
  const [run, known] = await Promise.all([runOn({}), mistakesOf(loaded)]);
  const limitMs = SLACK_MS + SLOWER * (performance.now() - started);
  const mistakes = known.filter(isTestable);
  const wrong = run.failures.map((failure) => withAnswers(failure, "The right answer"));
  if (wrong.length === 0 && loaded.problem.output.lenient) {
    wrong.push(...pinning(await inParallel(WAYS, (way) => runOn({ way }))));
  }
  const total = mistakes.length, outOfBounds = marked(run.prints, OUT_OF_BOUNDS)[0] ?? null;
  if (wrong.length > 0) return { wrong, caught: 0, total, nudge: null, outOfBounds };

  const runs = await inParallel(mistakes, ({ source }) => runOn({ mistake: source }, limitMs));
  const missed = mistakes.filter((_, i) => runs[i].failures.length === 0);
  const nudge = missed[0] ? nudgeTo(missed[0]) : null;
  return { wrong, caught: total - missed.length, total, nudge, outOfBounds };
}
