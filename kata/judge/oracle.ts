/** Where the right answers come from: the reference, a file of the user's, or nowhere. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { isAnswer, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { grouped, printable } from "@shared/authoring/text/text.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { languageOfFile } from "../languages/languages.ts";
import { jsonOf } from "../runners/json_input.ts";
import { LoadFailure, type Outcome, type Runner } from "../runners/runner.ts";
import { UsageError } from "../system/errors.ts";
import { mayHaveOverflowed } from "./overflow.ts";

export interface Oracle {
  /** Whether it ever knows an answer. */
  readonly knows: boolean;
  /** How many inputs it has had no answer for, though it should. */
  readonly skipped: number;
  /** For each input: the answer, `UNKNOWN` if any will do, or nothing if it is not to be tried. */
  answers(inputs: Input[]): Promise<(string | undefined)[]>;
  /** Whose answers these are. */
  readonly name: string;
  /** The second solution, where the answers are its. */
  readonly runner?: Runner;
  /** Whether its answer may have overflowed, so that this other one shows no fault. */
  mayHaveOverflowed?(trial: { args: Input; expected: string }, actual: string): boolean;
  /** All that its answers and the problem's inputs depend on, if they may be kept. */
  cacheKey?(): Promise<unknown[]>;
  /**
   * What the user should know about these answers. `answered` counts those to generated inputs, and
   * `unanswered` the cases that passed with no known answer.
   */
  notes(answered: number, unanswered: number): string[];
}

/** A contest problem declares no input, so it has only its samples. */
export const makesInputs = ({ generator }: LoadedProblem): boolean =>
  Object.keys(generator.families).length > 0;

const EXAMPLES_ONLY = "Answers were checked on the examples only. Any other input was run only " +
  "for crashes and limits. To check those too, put a brute_force file beside the attempt, or use --against.";

const NO_OTHERS =
  "Answers were checked on the examples only. The problem itself has no other inputs: " +
  "the verb stress lays out a generator, and a brute_force file beside it gives the answers.";

export function referenceOracle(loaded: LoadedProblem): Oracle {
  const { reference } = loaded;
  return {
    knows: reference !== undefined,
    skipped: 0,
    answers: (inputs) => Promise.resolve(inputs.map((args) => reference?.(args) ?? UNKNOWN)),
    name: "the reference",
    notes: () => reference ? [] : [makesInputs(loaded) ? EXAMPLES_ONLY : NO_OTHERS],
  };
}

/** An answer that the statement rules out, such as one past 32 bits, shows its input to be invalid. */
function isPromised({ output }: Problem, answer: string): boolean {
  return output?.isPromised?.(output.shape === "text" ? answer : JSON.parse(answer)) ?? true;
}

/** A second solution gets this share of its own time limit for each input. */
const SHARE_OF_LIMIT = 1 / 5;

/**
 * Another solution's answers. Where it throws, the input may be one that the statement rules out,
 * and is not tried. Where it is too slow, the input can still show a crash or a limit.
 */
export class SecondSolution implements Oracle {
  readonly knows = true;
  /** The lengths of the inputs on which it was too slow or ran out of memory, least first. */
  readonly #tooSlowAt: number[] = [];
  #spentMs = 0;
  #slow = 0;
  #refused = 0;

  constructor(
    readonly loaded: LoadedProblem,
    readonly runner: Runner,
    readonly name: string,
    readonly limitMs: number = Math.ceil(SHARE_OF_LIMIT * runner.limitMs),
  ) {}

  get skipped(): number {
    return this.#slow + this.#refused;
  }

  async answers(inputs: Input[]): Promise<(string | undefined)[]> {
    const answers: (string | undefined)[] = inputs.map(() => UNKNOWN);
    // Shortest first, so that the first time-outs spare it all the longer inputs.
    let waiting = inputs.map((args, index) => ({ args, index, length: jsonOf(args).length }))
      .sort((a, b) => a.length - b.length);
    while (waiting.length > 0) {
      // One time-out may be an endless loop on one odd input. Two show what is too large.
      const asked = waiting.filter(({ length }) => length < (this.#tooSlowAt[1] ?? Infinity));
      this.#slow += waiting.length - asked.length;
      const outcomes = asked.length > 0 ? await this.#run(asked.map(({ args }) => args)) : [];
      outcomes.forEach((outcome, i) =>
        answers[asked[i].index] = this.#read(outcome, asked[i].length)
      );
      waiting = asked.slice(outcomes.length);
    }
    return answers;
  }

  mayHaveOverflowed(trial: { args: Input; expected: string }, actual: string): boolean {
    const wraps = ["cpp", "java"].includes(languageOfFile(this.name)?.id ?? "");
    return wraps && mayHaveOverflowed(this.loaded, trial, actual);
  }

  notes(answered: number, unanswered: number): string[] {
    const slow = Math.min(this.#slow, unanswered); // Some inputs were asked about, and never run.
    const causes = [
      slow > 0 && `${grouped(slow)} where ${this.name} was too slow`,
      this.#refused > 0 &&
      `${grouped(this.#refused)} where ${this.name} threw or gave no valid answer`,
    ].filter(Boolean);
    const skipped = causes.length > 0 ? ` Inputs skipped: ${causes.join(", and ")}.` : "";
    if (answered > 0) {
      return [`Beyond the stored cases, the expected answers came from ${this.name}.${skipped}`];
    }
    if (this.skipped > 0) return [`${this.name} answered no input.${skipped}`];
    const reason = makesInputs(this.loaded) ? "" : ", since this problem has no generated inputs";
    return [`${this.name} was not run${reason}.`];
  }

  #run(inputs: Input[]): Promise<Outcome[]> {
    return this.runner.run(inputs, { limitMs: this.limitMs }).catch((error) => {
      if (!(error instanceof LoadFailure)) throw error;
      throw new UsageError(`${this.name} does not load: ${printable(error.message)}`);
    });
  }

  #read({ answer, fault, ms }: Outcome, length: number): string | undefined {
    const hitLimit = fault?.verdict.endsWith("-limit");
    // Many inputs that each take a little less than its limit would add up to a long wait.
    const isCostly = ms > this.limitMs / 10 && (this.#spentMs += ms) > 5 * this.limitMs;
    if (hitLimit || isCostly) {
      this.#tooSlowAt.push(length);
      this.#tooSlowAt.sort((a, b) => a - b);
    }
    if (hitLimit) {
      this.#slow++;
      return UNKNOWN;
    }
    const { problem } = this.loaded;
    const isUsable = !fault && isAnswer(problem, answer!) && isPromised(problem, answer!);
    if (!isUsable) this.#refused++;
    return isUsable ? answer : undefined;
  }
}
