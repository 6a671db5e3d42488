import {
  type Debrief,
  endMock,
  type MockStatus,
  mockStatus,
  startMock,
} from "../../actions/mock.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { duration } from "../../system/amounts.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, print, yellow } from "../../system/terminal.ts";
import { gradeLines } from "../grade_text.ts";
import { modelSolutionLines } from "../hint_text.ts";
import { markdown } from "../layout.ts";
import { minuteOf } from "../timeline.ts";
import { exitCode, printVerdict, TERMINAL_EVENTS } from "../verdict_text.ts";

function statusLines({ id, statement, file, endsAt, minutes }: MockStatus): string[] {
  const leftMs = Date.parse(endsAt) - Date.now(), end = minuteOf(endsAt).slice(-5);
  return [
    ...markdown(statement),
    "",
    leftMs > 0
      ? `${
        bold(`${Math.ceil(leftMs / 60_000)} of ${minutes} min left`)
      }, until ${end}. Hints are closed.`
      : yellow(`Time ran out ${duration(-leftMs)} ago.`),
    `Write your solution in ${bold(shown(file))}`,
    `  Samples and your tests: ${KATA} judge ${id}`,
    `  One input of your own:  ${KATA} run ${id} <input>`,
    `  When you are done:      ${KATA} mock --end`,
  ];
}

/** Whether the learner's tests would have warned them, of their own fault and of the usual ones. */
function testLines({ judged, grade }: Debrief): string[] {
  if (!judged?.tests) return [];
  const isRed = judged.tests.failures.length > 0;
  const own = isRed ? "Your tests fail on your solution too." : "Your tests missed this fault.";
  const isWrong = /wrong|runtime/.test(judged.report.verdict);
  return ["", bold("Your tests"), ...isWrong ? [own] : [], ...grade ? gradeLines(grade) : []];
}

function printDebrief(debrief: Debrief): void {
  const { id, minutes, takenMs, judged, acceptedTime, editorial } = debrief;
  const over = takenMs > 60_000 * minutes ? yellow(", which is over time") : "";
  print(`${bold(`Mock of ${id}`)}: ${duration(takenMs)} of ${minutes} min${over}`, "");
  if (judged) printVerdict({ ...judged, pass: undefined, test: undefined });
  else print(`There is no verdict. ${debrief.whyNotJudged}`);
  print(
    ...testLines(debrief),
    "",
    ...editorial.pattern ? [`${bold("Pattern")}: ${editorial.pattern}`] : [],
    ...acceptedTime ? [`${bold("Expected growth")}: ${acceptedTime}`, ""] : [],
    ...modelSolutionLines(editorial),
    `The editorial: ${KATA} hint ${id} --editorial`,
  );
}

export async function run(
  { end, ...terms }: { end?: boolean; minutes?: number; set?: string; lang?: LanguageInfo },
): Promise<number> {
  if (end) {
    const debrief = await endMock(TERMINAL_EVENTS);
    printDebrief(debrief);
    return debrief.judged ? exitCode(debrief.judged) : 1;
  }
  const running = Object.keys(terms).length === 0 ? await mockStatus() : undefined;
  print(...statusLines(running ?? await startMock(terms)));
  return 0;
}
