/** Imports one problem of the corpus, and judges an accepted solution against another. */
import { basename } from "@std/path";
import { loadedFrom } from "../../kata/importer/second_solution.ts";
import { readStatement } from "../../kata/importer/statement.ts";
import { judge } from "../../kata/judge/judge.ts";
import { SecondSolution } from "../../kata/judge/oracle.ts";
import { fullPlan } from "../../kata/judge/plan.ts";
import type { Report } from "../../kata/judge/report.ts";
import { runnerFor } from "../../kata/languages/languages.ts";
import { UsageError } from "../../kata/system/errors.ts";
import { filesIn } from "../../kata/system/files.ts";
import { type Specimen, starterFor } from "./corpus.ts";

export interface Result {
  number: number;
  kind: "function" | "class" | "other";
  /** Why it was not imported, or could not be judged. */
  refusal?: string;
  unread?: string[];
  report?: Pick<Report, "verdict" | "doubtful" | "counterexample">;
}

/** Only these run in the sandbox, and the corpus is strangers' code. */
const SANDBOXED = [".ts", ".js"];

async function judged(
  draft: ReturnType<typeof readStatement>,
  folder: string,
): Promise<Result["report"]> {
  const [first, second] = SANDBOXED.flatMap((ending) => filesIn(folder, ending).sort());
  if (!second) return undefined;
  const loaded = loadedFrom(draft, draft.problem, folder);
  await using runner = await runnerFor(draft.problem, first);
  await using other = await runnerFor(draft.problem, second);
  const context = { loaded, runner, oracle: new SecondSolution(loaded, other, basename(second)) };
  const { verdict, doubtful, counterexample: found } = await judge(
    context,
    fullPlan(loaded, runner),
    { hunt: "short", investigate: true },
  );
  return {
    verdict,
    doubtful,
    counterexample: found && { ...found, input: found.input.slice(0, 300) },
  };
}

/** Each solution has a process of its own, so none can end the measurement. */
export async function tried(
  { number, statement, solutions, folder }: Specimen,
  isJudged: boolean,
): Promise<Result> {
  const { kind, starter } = starterFor(solutions[0], statement), result: Result = { number, kind };
  try {
    const draft = readStatement(statement, { starter });
    result.unread = draft.unread;
    if (isJudged && kind !== "other") result.report = await judged(draft, folder);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    result.refusal = error.message;
  }
  return result;
}
