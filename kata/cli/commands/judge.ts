import { mismatch, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { grouped } from "@shared/authoring/text/text.ts";
import { loadProblem, loadProblemFolder } from "../../catalogue/problems.ts";
import type { Report } from "../../judge/report.ts";
import { layOutAttempt } from "../../practice/attempt.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA } from "../../system/paths.ts";
import { note, print, progress } from "../../system/terminal.ts";
import { judgeAndRecord, savedCases } from "../judging.ts";
import { namedCase } from "../named_case.ts";
import { startOwnTests } from "../../actions/own_tests.ts";
import { failureLines, testsHeadline, testsJson } from "../own_tests_text.ts";
import { present } from "../present.ts";
import { headline } from "../report_text.ts";
import { type Subject, subjectOf, type SubjectOptions } from "../subject.ts";

interface Options extends SubjectOptions {
  case?: string;
  keep?: boolean;
  inspect?: number | true;
  json?: boolean;
}

async function inspect(id: string, subject: Subject, options: Options): Promise<number> {
  if (options.case === undefined || !subject.file || options.json) {
    throw new UsageError("--inspect needs --case, and goes with neither --cmd nor --json.");
  }
  const { debug, name } = subject.language!;
  if (!debug) {
    throw new UsageError(
      `--inspect has no debugger for ${name}. To see its prints, use: ${KATA} run ${id}`,
    );
  }
  const loaded = await loadProblemFolder(id),
    only = await namedCase(loaded, options.case, savedCases(loaded, subject.against, note));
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
  const { case: only, keep, json } = options;
  const subject = await subjectOf(id, file, options), problem = await loadProblem(id);
  const { language, isAttempt } = subject;
  if (isAttempt && language) layOutAttempt(problem, language); // Brings back tests that were deleted.
  if (options.inspect !== undefined) return await inspect(id, subject, options);

  await using runner = await subject.start(problem);
  const loaded = await loadProblemFolder(id);
  const ownTests = isAttempt && only === undefined ? startOwnTests(problem, language) : undefined;
  let headlineShown = false;
  const judged = await judgeAndRecord(loaded, subject, runner, {
    only,
    keep,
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
      extra: { tests: testsJson(await ownTests?.after(judged.report)) },
    });
  }
  // The verdict does not wait for the tests.
  const code = await present(loaded, subject, judged, {
    headlineShown,
    replayed: only !== undefined,
  });
  const tests = await ownTests?.after(judged.report);
  if (tests) print("", testsHeadline(tests), ...failureLines(tests.failures));
  return code;
}
