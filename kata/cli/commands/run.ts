import type { Verdict } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { type LoadedProblem, loadProblemFolder } from "../../catalogue/problems.ts";
import { referenceOracle } from "../../judge/oracle.ts";
import { trials } from "../../judge/trials.ts";
import { requireFreeName, saveCase } from "../../practice/counterexamples.ts";
import { backUp } from "../../practice/repository.ts";
import { LoadFailure, type Outcome, type Runner } from "../../runners/runner.ts";
import { duration } from "../../system/amounts.ts";
import { shown } from "../../system/paths.ts";
import { green, print, red, yellow } from "../../system/terminal.ts";
import { type ChosenInput, chosenInput } from "../chosen_input.ts";
import { field, folded, prose } from "../report_text.ts";
import { subjectOf, type SubjectOptions } from "../subject.ts";

/** How many lines of the prints, and of each answer, are shown. */
const PRINT_LINES = 200, ANSWER_LINES = 40;

interface Options extends SubjectOptions {
  case?: string;
  save?: string;
  json?: boolean;
}

interface Result {
  verdict: Verdict;
  outcome: Outcome;
  difference?: string;
}

async function runOnce(
  loaded: LoadedProblem,
  runner: Runner,
  { name, args, expected = UNKNOWN }: ChosenInput,
): Promise<Result> {
  const context = { loaded, runner, oracle: referenceOracle(loaded) };
  try {
    return (await Array.fromAsync(trials(context, [{ name, args, expected, alone: true }])))[0];
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    return {
      verdict: error.fault.verdict,
      outcome: { ms: 0, fault: error.fault, prints: error.prints },
    };
  }
}

function headline({ verdict, outcome }: Result, { name, expected }: ChosenInput): string {
  const mark = verdict !== "accepted"
    ? red(`✗ ${verdict}`)
    : expected === undefined
    ? yellow("? ran")
    : green("✓ right");
  return `${mark}  ${oneLine(name, 50)}${outcome.ms > 0 ? `, in ${duration(outcome.ms)}` : ""}`;
}

function lines(
  result: Result,
  chosen: ChosenInput,
  input: string,
  file: string | undefined,
): string[] {
  const { outcome: { answer, fault, prints }, difference } = result;
  return [
    headline(result, chosen),
    "",
    ...folded("input", input, 12),
    ...prints ? folded("prints", prints, PRINT_LINES) : [],
    ...fault
      ? prose("error", fault.message)
      : folded("actual", answer || "(nothing)", ANSWER_LINES),
    ...fault?.line && file ? field("at", `${shown(file)}:${fault.line}`, 1) : [],
    ...folded(
      "expected",
      chosen.expected ?? "(not known, so the answer was not checked)",
      ANSWER_LINES,
    ),
    ...difference ? prose("because", difference) : [],
  ];
}

export async function run(id: string, file: string | undefined, options: Options): Promise<number> {
  const { save, json } = options;
  const subject = await subjectOf(id, undefined, options), loaded = await loadProblemFolder(id);
  const { problem, reference } = loaded;
  if (save !== undefined) requireFreeName(loaded, save);
  const chosen = await chosenInput(loaded, { file, case: options.case, against: subject.against });
  await using runner = await subject.start(problem);
  const result = await runOnce(loaded, runner, chosen), { verdict, outcome, difference } = result;
  const input = problem.format(chosen.args), { expected } = chosen;
  if (!json) print(...lines(result, chosen, input, subject.file));

  if (save !== undefined) {
    const answer = expected && (reference?.(chosen.args) ?? expected);
    const answerFile = saveCase(problem, { name: save, args: chosen.args }, answer ?? UNKNOWN);
    backUp(`Save the case ${save} of ${id}`);
    const rest = answer === undefined
      ? ` Nothing knows its answer, so write that in ${shown(answerFile)}`
      : "";
    if (!json) print("", `Saved as ${save}. The judge and the supplied tests will run it.${rest}`);
  }
  if (json) {
    const { answer = null, fault, prints = "", ms } = outcome;
    print(JSON.stringify({
      problem: id,
      verdict,
      input,
      actual: answer,
      expected: expected ?? null,
      difference: difference ?? null,
      error: fault ? { message: fault.message, line: fault.line ?? null } : null,
      prints,
      ms,
      saved: save ?? null,
    }));
  }
  return verdict === "accepted" ? 0 : 1;
}
