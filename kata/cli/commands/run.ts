import { oneLine } from "@shared/authoring/text/text.ts";
import { subjectOf } from "../../actions/common/subject.ts";
import { runInput, type RunRequest, type RunResult } from "../../actions/run.ts";
import { duration } from "../../system/amounts.ts";
import { green, type Lines, print, red, yellow } from "../../system/terminal.ts";
import { inputChoice } from "../input.ts";
import { field, folded, prose } from "../report_text.ts";

type Request = Omit<RunRequest, "input"> & { input?: string; case?: string; json?: boolean };

/** How many lines of the prints, and of each answer, are shown. */
const PRINT_LINES = 200, ANSWER_LINES = 40;

function lines({ name, verdict, ms, error, actual, expected, saved, ...result }: RunResult): Lines {
  const pass = expected === null ? yellow("? ran") : green("✓ right");
  const mark = verdict === "accepted" ? pass : red(`✗ ${verdict}`);
  const todo = ` Nothing knows its answer, so write that in ${result.answerFile}`;
  return [
    `${mark}  ${oneLine(name, 50)}${ms > 0 ? `, in ${duration(ms)}` : ""}`,
    "",
    folded("input", result.input, 12),
    folded("prints", result.prints, PRINT_LINES),
    error ? prose("error", error.message) : folded("actual", actual || "(nothing)", ANSWER_LINES),
    !!error?.line && error.file && field("at", `${error.file}:${error.line}`),
    folded("expected", expected ?? "(not known, so the answer was not checked)", ANSWER_LINES),
    prose("because", result.difference),
    saved &&
    ["", `Saved as ${saved}. The judge will run it first.${expected === null ? todo : ""}`],
  ];
}

export async function command(request: Request): Promise<number> {
  // With no attempt to run, say so before waiting for an input to be typed.
  await subjectOf(request);
  const result = await runInput({ ...request, input: inputChoice(request.input, request.case) });
  print(request.json ? JSON.stringify(result) : lines(result));
  return result.verdict === "accepted" ? 0 : 1;
}
