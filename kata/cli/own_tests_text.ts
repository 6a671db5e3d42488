/** What came of the learner's own tests, and their grade. */
import { count, excerpt, oneLine } from "@shared/authoring/text/text.ts";
import type { Grade } from "../grade/grade.ts";
import { LOADING, type TestFailure, type TestRun } from "../languages/language.ts";
import { shown } from "../system/paths.ts";
import { dim, green, type Lines, red, screenSize, yellow } from "../system/terminal.ts";
import { indented } from "./layout.ts";

export function testsHeadline({ passed, failures, partial }: TestRun): string {
  if (failures.length > 0) {
    return `${red("✗ your tests")}  ${failures.length} failed, ${passed} passed`;
  }
  if (partial) {
    return yellow(`Your tests: ${passed} passed, and .only kept any others from running`);
  }
  return passed > 0 ? `${green("✓ your tests")}  ${passed} passed` : yellow("Your tests: none ran");
}

/** The first `most` failures, each with `height` lines of its message. */
export function failureLines(all: TestFailure[], most: number = 3, height: number = 8): string[] {
  const lines = all.slice(0, most).flatMap(({ name, file, line, message }) => [
    `  ${oneLine(name, 70)}${file ? dim(`  ${shown(file)}${line ? `:${line}` : ""}`) : ""}`,
    ...excerpt(message, screenSize().columns - 4, height).map((text) => `    ${text}`),
  ]);
  const rest = all.length - most;
  return rest > 0 ? [...lines, `  … and ${count(rest, "more failure")}`] : lines;
}

export function failuresJson(failures: TestFailure[]): object[] {
  return failures.map(({ name, file, line, message }) => ({
    name,
    file: file && shown(file),
    line,
    message: message.slice(0, 2000),
  }));
}

export function gradeLines({ wrong, caught, total, nudge, outOfBounds }: Grade): Lines {
  if (wrong[0]?.name === LOADING) return [red("✗ Your tests do not load"), failureLines(wrong)];
  if (wrong.length > 0) {
    const rule = "A test must pass on every right solution.";
    return [
      `${red(`✗ ${count(wrong.length, "wrong test")}`)}  ${rule}`,
      failureLines(wrong, 5, 10),
    ];
  }
  if (total === 0) {
    const reason = "This kata has no known mistake that a test could catch.";
    return `${yellow("There is nothing to grade against.")} ${reason}`;
  }
  const ruledOut = `An input that the statement rules out catches nothing: ${outOfBounds}`;
  return [
    `${green("✓ valid")}  your tests catch ${caught} of ${count(total, "wrong solution")}`,
    !!nudge && indented(`A nudge towards one that got through: ${nudge}`),
    !!outOfBounds && indented(ruledOut).map(yellow),
  ];
}
