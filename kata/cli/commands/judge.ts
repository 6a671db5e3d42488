import { mismatch, UNKNOWN } from "@shared/authoring/output.ts";
import { grouped } from "@shared/authoring/text.ts";
import { loadProblem, loadProblemFolder } from "../../catalogue/problems.ts";
import type { Report } from "../../judge/report.ts";
import { attemptFiles, libraryFiles } from "../../practice/own_files.ts";
import { layOutAttempt } from "../../practice/attempt.ts";
import { runOwnTests } from "../../languages/typescript/testing/own_tests.ts";
import { debug } from "../../languages/typescript/debugger.ts";
import { UsageError } from "../../system/errors.ts";
import { note, print, progress } from "../../system/terminal.ts";
import { judgeAndRecord, savedCases } from "../judging.ts";
import { namedCase } from "../named_case.ts";
import { failureLines, testsHeadline, testsJson } from "../own_tests_text.ts";
import { present } from "../present.ts";
import { headline } from "../report_text.ts";
import { type Subject, subjectOf, type SubjectOptions } from "../subject.ts";

interface Options extends SubjectOptions {
  case?: string;
  inspect?: number | true;
  json?: boolean;
}

async function inspect(id: string, subject: Subject, options: Options): Promise<number> {
  if (options.case === undefined || !subject.file || options.json) {
    throw new UsageError("--inspect needs --case, and goes with neither --cmd nor --json.");
  }
  const loaded = await loadProblemFolder(id),
    only = await namedCase(loaded, options.case, savedCases(loaded, subject, note));
  const expected = only.expected ?? loaded.reference?.(only.args) ?? UNKNOWN;
  note(
    `Attach from chrome://inspect, or with "Attach to kata" in VS Code. The right answer is ${expected}.`,
  );
  const answer = await debug(
    loaded.problem,
    subject.file,
    only.args,
    options.inspect === true ? undefined : options.inspect,
  );
  return answer !== undefined && mismatch(loaded.problem, only.args, expected, answer) === undefined
    ? 0
    : 1;
}

export async function run(id: string, file: string | undefined, options: Options): Promise<number> {
  const { case: only, json } = options;
  const subject = subjectOf(id, file, options), problem = await loadProblem(id);
  if (subject.isAttempt) layOutAttempt(problem); // Brings back tests that were deleted.
  if (options.inspect !== undefined) return await inspect(id, subject, options);

  await using runner = subject.start(problem);
  const loaded = await loadProblemFolder(id);
  const isTested = subject.isAttempt && subject.file && only === undefined;
  const testing = isTested
    ? runOwnTests(problem, [...attemptFiles(id), ...libraryFiles()])
    : undefined;
  let headlineShown = false;
  const judged = await judgeAndRecord(loaded, subject, runner, {
    only,
    // `check-pr` asks the judge of any commit, and one that has no longer hunt would refuse a flag.
    hunt: Deno.env.has("KATA_LONG_HUNT") ? "long" : "short",
    warn: note,
    onProgress: (stage, passed) => progress(`Judging: ${stage}, ${grouped(passed)} passed`),
    onFailure(first: Report): void {
      if (!json) print(headline(first));
      headlineShown = true;
      progress("Looking for a smaller input");
    },
  });
  if (json) {
    return await present(loaded, subject, judged, {
      json,
      extra: { tests: testsJson(await testing) },
    });
  }
  // The verdict does not wait for the tests.
  const code = await present(loaded, subject, judged, {
    headlineShown,
    replayed: only !== undefined,
  });
  const tests = await testing;
  if (tests) print("", testsHeadline(tests), ...failureLines(tests.failures));
  return code;
}
