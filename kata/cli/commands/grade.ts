import type { KataRequest } from "../../actions/common/subject.ts";
import { gradeTests } from "../../actions/grade.ts";
import { print, progress } from "../../system/terminal.ts";
import { failuresJson, gradeLines } from "../own_tests_text.ts";

export async function command(request: KataRequest & { json?: boolean }): Promise<number> {
  progress("Running your tests against right and wrong solutions");
  const grade = await gradeTests(request), { wrong, caught, total, nudge } = grade;
  const result = { valid: wrong.length === 0, caught, total, wrong: failuresJson(wrong), nudge };
  print(request.json ? JSON.stringify(result) : gradeLines(grade));
  return result.valid ? 0 : 1;
}
