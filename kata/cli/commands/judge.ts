import { type JudgeRequest, judgeSolution } from "../../actions/judge.ts";
import { UsageError } from "../../system/errors.ts";
import { later } from "../../system/lazy.ts";
import { note, print, progress } from "../../system/terminal.ts";
import { failureLines, testsHeadline, testsJson } from "../own_tests_text.ts";
import { headline } from "../report_text.ts";
import { exitCode, printVerdict, TERMINAL_EVENTS, verdictJson } from "../verdict_text.ts";

export async function run(
  id: string,
  file: string | undefined,
  { json, inspect, ...options }: Partial<JudgeRequest> & {
    inspect?: number | true;
    json?: boolean;
  },
): Promise<number> {
  const request = { ...options, id, file };
  if (inspect !== undefined) {
    if (options.case === undefined || options.cmd !== undefined || json) {
      throw new UsageError("--inspect needs --case, and goes with neither --cmd nor --json.");
    }
    const { debugCase } = await later<typeof import("../../actions/debug.ts")>(
      "../../actions/debug.ts",
      import.meta,
    );
    const port = inspect === true ? undefined : inspect;
    return await debugCase({ ...request, case: options.case, port }, note) ? 0 : 1;
  }
  if (json) {
    const judged = await judgeSolution(request, TERMINAL_EVENTS);
    print(JSON.stringify({ ...verdictJson(judged), tests: testsJson(judged.tests) }));
    return exitCode(judged);
  }
  const how = { headlineShown: false, replayed: options.case !== undefined };
  const judged = await judgeSolution(request, {
    ...TERMINAL_EVENTS,
    onFailure(first): void {
      print(headline(first));
      how.headlineShown = true;
      progress("Looking for a smaller input");
    },
    onVerdict: (judged) => printVerdict(judged, how),
  });
  if (judged.tests) print("", testsHeadline(judged.tests), ...failureLines(judged.tests.failures));
  return exitCode(judged);
}
