import { type JudgeRequest, judgeSolution } from "../../actions/judge.ts";
import { UsageError } from "../../system/errors.ts";
import { later } from "../../system/lazy.ts";
import { print, progress } from "../../system/terminal.ts";
import { failureLines, failuresJson, testsHeadline } from "../own_tests_text.ts";
import { exitCode, headline, printVerdict, verdictJson } from "../verdict_text.ts";

type Request = JudgeRequest & { inspect?: number | true; json?: boolean };

export async function command({ json, inspect, ...request }: Request): Promise<number> {
  if (inspect !== undefined) {
    if (request.case === undefined || request.cmd !== undefined || json) {
      throw new UsageError("--inspect needs --case, and goes with neither --cmd nor --json.");
    }
    type Debug = typeof import("../../actions/debug.ts");
    const { debugCase } = await later<Debug>("../../actions/debug.ts", import.meta);
    const port = inspect === true ? undefined : inspect;
    return await debugCase({ ...request, case: request.case, port }) ? 0 : 1;
  }
  if (json) {
    const judged = await judgeSolution(request), { passed, failures } = judged.tests ?? {};
    const tests = failures && { passed, failed: failures.length, failures: failuresJson(failures) };
    print(JSON.stringify({ ...verdictJson(judged), tests: tests ?? null }));
    return exitCode(judged);
  }
  let isHeadlineShown = false;
  const judged = await judgeSolution(request, {
    onFailure(first): void {
      print(headline(first));
      isHeadlineShown = true;
      progress("Looking for a smaller input");
    },
    // With --case, this run is the replay.
    onVerdict: ({ replay, ...rest }) =>
      printVerdict(request.case ? rest : { ...rest, replay }, isHeadlineShown),
  });
  if (judged.tests) print("", testsHeadline(judged.tests), failureLines(judged.tests.failures));
  return exitCode(judged);
}
