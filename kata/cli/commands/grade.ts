import { gradeTests } from "../../actions/grade.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { print, progress } from "../../system/terminal.ts";
import { gradeLines } from "../grade_text.ts";
import { failuresJson } from "../own_tests_text.ts";

export async function run(
  id: string,
  { json, lang }: { json?: boolean; lang?: LanguageInfo },
): Promise<number> {
  progress("Running your tests against right and wrong solutions");
  const grade = await gradeTests({ id, lang });
  const { wrong, caught, total, nudge } = grade, valid = wrong.length === 0;
  if (json) print(JSON.stringify({ valid, caught, total, wrong: failuresJson(wrong), nudge }));
  else print(...gradeLines(grade));
  return valid ? 0 : 1;
}
