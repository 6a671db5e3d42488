import { oneLine } from "@shared/authoring/text/text.ts";
import { subjectOf, type SubjectOptions } from "../../actions/common/subject.ts";
import { runInput, type RunResult } from "../../actions/run.ts";
import { duration } from "../../system/amounts.ts";
import { green, note, print, red, yellow } from "../../system/terminal.ts";
import { inputChoice } from "../input.ts";
import { field, folded, prose } from "../report_text.ts";

/** How many lines of the prints, and of each answer, are shown. */
const PRINT_LINES = 200, ANSWER_LINES = 40;

function headline({ name, verdict, expected, ms }: RunResult): string {
  const pass = expected === null ? yellow("? ran") : green("✓ right");
  const mark = verdict === "accepted" ? pass : red(`✗ ${verdict}`);
  return `${mark}  ${oneLine(name, 50)}${ms > 0 ? `, in ${duration(ms)}` : ""}`;
}

function lines(result: RunResult): string[] {
  const { input, prints, error, actual, expected, difference, saved, answerFile } = result;
  const todo = expected === null ? ` Nothing knows its answer, so write that in ${answerFile}` : "";
  return [
    headline(result),
    "",
    ...folded("input", input, 12),
    ...prints ? folded("prints", prints, PRINT_LINES) : [],
    ...error
      ? prose("error", error.message)
      : folded("actual", actual || "(nothing)", ANSWER_LINES),
    ...error?.line && error.file ? field("at", `${error.file}:${error.line}`, 1) : [],
    ...folded("expected", expected ?? "(not known, so the answer was not checked)", ANSWER_LINES),
    ...difference ? prose("because", difference) : [],
    ...saved ? ["", `Saved as ${saved}. The judge will run it first.${todo}`] : [],
  ];
}

export async function run(
  id: string,
  typed: string | undefined,
  options: SubjectOptions & { case?: string; save?: string; json?: boolean },
): Promise<number> {
  // With no attempt to run, say so before waiting for an input to be typed.
  await subjectOf(id, undefined, options);
  const input = inputChoice(typed, options.case);
  const result = await runInput({ ...options, id, input }, { warn: note });
  print(...options.json ? [JSON.stringify(result)] : lines(result));
  return result.verdict === "accepted" ? 0 : 1;
}
