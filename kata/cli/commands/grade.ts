import { wrap } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import { isImported, loadProblemFolder } from "../../catalogue/problems.ts";
import { type Grade, grade } from "../../grade/grade.ts";
import { type LanguageInfo, LOADING } from "../../languages/language.ts";
import { attemptLanguage } from "../../practice/language_choice.ts";
import { attemptFiles } from "../../practice/own_files.ts";
import { updateRecord } from "../../practice/progress.ts";
import { withGrade } from "../../practice/record.ts";
import { backUp } from "../../practice/repository.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA } from "../../system/paths.ts";
import { green, print, progress, red, screenSize, yellow } from "../../system/terminal.ts";
import { failureLines, failuresJson } from "../own_tests_text.ts";

const indented = (text: string): string[] =>
  wrap(text, screenSize().columns - 2).map((line) => `  ${line}`);

function lines({ wrong, caught, total, nudge, outOfBounds }: Grade): string[] {
  if (wrong[0]?.name === LOADING) return [red("✗ Your tests do not load"), ...failureLines(wrong)];
  if (wrong.length > 0) {
    return [
      `${red(`✗ ${count(wrong.length, "wrong test")}`)}  A test must pass on every right solution.`,
      ...failureLines(wrong, 5, 10),
    ];
  }
  if (total === 0) {
    const reason = "This kata has no known mistake that a test could catch.";
    return [`${yellow("There is nothing to grade against.")} ${reason}`];
  }
  return [
    `${green("✓ valid")}  your tests catch ${caught} of ${count(total, "wrong solution")}`,
    ...(nudge ? indented(`A nudge towards one that got through: ${nudge}`) : []),
    ...(outOfBounds
      ? indented(`An input that the statement rules out catches nothing: ${outOfBounds}`).map(
        yellow,
      )
      : []),
  ];
}

export async function run(
  id: string,
  { json, lang }: { json?: boolean; lang?: LanguageInfo },
): Promise<number> {
  if (isImported(id)) {
    throw new UsageError(
      `${id} is imported, so it has no reference or known mistakes to grade by.`,
    );
  }
  const { tests, name } = await attemptLanguage(id, lang);
  if (!tests) {
    throw new UsageError(
      `A ${name} attempt has no test file to grade. Keep cases of your own with: ${KATA} run ${id} --save <name>`,
    );
  }
  const files = attemptFiles(id).filter(tests.isTestFile);
  if (files.length === 0) {
    throw new UsageError(
      `You have no tests of your own for ${id}. Get a file with: ${KATA} start ${id}` +
        (lang ? ` --lang ${lang.id}` : ""),
    );
  }
  progress("Running your tests against right and wrong solutions");
  const loaded = await loadProblemFolder(id);
  const result = await grade(loaded, await tests.runAgainst(loaded, files));
  const { wrong, caught, total, nudge } = result, valid = wrong.length === 0;
  if (valid && total > 0) {
    updateRecord(id, (record) => withGrade(record, { caught, total }));
    backUp(`Grade ${id}: ${caught} of ${total}`);
  }
  if (json) print(JSON.stringify({ valid, caught, total, wrong: failuresJson(wrong), nudge }));
  else print(...lines(result));
  return valid ? 0 : 1;
}
