import {
  type Debrief,
  endMock,
  type MockStatus,
  mockStatus,
  type MockTerms,
  startMock,
} from "../../actions/mock.ts";
import { duration, minuteOf } from "../../system/amounts.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, type Lines, print, yellow } from "../../system/terminal.ts";
import { modelSolutionLines } from "../hint_text.ts";
import { markdown } from "../layout.ts";
import { gradeLines } from "../own_tests_text.ts";
import { exitCode, printVerdict } from "../verdict_text.ts";

function printStatus({ id, statement, file, endsAt, minutes }: MockStatus): void {
  const leftMs = Date.parse(endsAt) - Date.now(), end = minuteOf(endsAt).slice(-5);
  const left = bold(`${Math.ceil(leftMs / 60_000)} of ${minutes} min left`);
  const over = yellow(`Time ran out ${duration(-leftMs)} ago.`);
  print(
    markdown(statement),
    "",
    leftMs > 0 ? `${left}, until ${end}. Hints are closed.` : over,
    `Write your solution in ${bold(shown(file))}`,
    `  Samples and your tests: ${KATA} judge ${id}`,
    `  One input of your own:  ${KATA} run ${id} <input>`,
    `  When you are done:      ${KATA} mock --end`,
  );
}

/** Whether the learner's tests would have warned them, of their own fault and of the usual ones. */
function testLines({ judged, grade }: Debrief): Lines {
  if (!judged?.tests) return [];
  const isRed = judged.tests.failures.length > 0;
  const own = isRed ? "Your tests fail on your solution too." : "Your tests missed this fault.";
  const isWrong = /wrong|runtime/.test(judged.report.verdict);
  return ["", bold("Your tests"), isWrong && own, grade && gradeLines(grade)];
}

async function printDebrief(debrief: Debrief): Promise<number> {
  const { id, minutes, takenMs, judged, acceptedTime, editorial } = debrief;
  const over = takenMs > 60_000 * minutes ? yellow(", which is over time") : "";
  print(`${bold(`Mock of ${id}`)}: ${duration(takenMs)} of ${minutes} min${over}`, "");
  if (judged) await printVerdict({ ...judged, pass: undefined, test: undefined });
  else print(`There is no verdict. ${debrief.whyNotJudged}`);
  print(
    testLines(debrief),
    "",
    editorial.pattern && `${bold("Pattern")}: ${editorial.pattern}`,
    acceptedTime && [`${bold("Expected growth")}: ${acceptedTime}`, ""],
    modelSolutionLines(editorial),
    `The editorial: ${KATA} hint ${id} --editorial`,
  );
  return judged ? exitCode(judged) : 1;
}

export async function command(request: MockTerms & { end?: boolean }): Promise<number | void> {
  if (request.end) return await printDebrief(await endMock());
  const running = Object.keys(request).length === 0 ? await mockStatus() : undefined;
  printStatus(running ?? await startMock(request));
}
