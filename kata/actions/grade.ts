/** Grades the learner's own tests, and keeps the best grade. */
import { isImported, loadProblemFolder } from "../catalogue/problems.ts";
import { type Grade, grade } from "../grade/grade.ts";
import { attemptLanguage } from "../practice/language_choice.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { attemptFiles } from "../practice/own_files.ts";
import { updateRecord } from "../practice/progress.ts";
import { withGrade } from "../practice/record.ts";
import { backUp } from "../practice/repository.ts";
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";
import type { KataRequest } from "./common/subject.ts";

export async function gradeTests({ id, lang }: KataRequest): Promise<Grade> {
  refuseDuringMock(id, "grading");
  const loaded = await loadProblemFolder(id);
  if (isImported(id) || !loaded.reference) {
    const why = isImported(id) ? "is imported, so it has no reference or" : "has no";
    throw new UsageError(`${id} ${why} known mistakes to grade by.`);
  }
  const { tests, name } = await attemptLanguage(id, lang);
  if (!tests) {
    throw new UsageError(
      `A ${name} attempt has no test file to grade. Keep cases of your own with: ${KATA} run ${id} --save <name>`,
    );
  }
  const files = attemptFiles(id);
  if (!files.some(tests.isTestFile)) {
    throw new UsageError(
      `You have no tests of your own for ${id}. Get a file with: ${KATA} start ${id}` +
        (lang ? ` --lang ${lang.id}` : ""),
    );
  }
  const result = await grade(loaded, (options) => tests.run(loaded.problem, files, options));
  const { wrong, caught, total } = result;
  if (wrong.length === 0 && total > 0) {
    updateRecord(id, (record) => withGrade(record, { caught, total }));
    backUp(`Grade ${id}: ${caught} of ${total}`);
  }
  return result;
}
