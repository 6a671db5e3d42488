/** What came of the learner's own tests, for a person and as JSON. */
import { count, excerpt, oneLine } from "@shared/authoring/text/text.ts";
import type { TestFailure, TestRun } from "../languages/language.ts";
import { shown } from "../system/paths.ts";
import { dim, green, red, screenSize, yellow } from "../system/terminal.ts";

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
export function failureLines(
  failures: TestFailure[],
  most: number = 3,
  height: number = 8,
): string[] {
  const lines = failures.slice(0, most).flatMap(({ name, file, line, message }) => [
    `  ${oneLine(name, 70)}  ${dim(file ? `${shown(file)}${line ? `:${line}` : ""}` : "")}`
      .trimEnd(),
    ...excerpt(message, screenSize().columns - 4, height).map((text) => `    ${text}`),
  ]);
  const rest = failures.length - most;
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

export function testsJson(run: TestRun | undefined): object | null {
  if (!run) return null;
  return { passed: run.passed, failed: run.failures.length, failures: failuresJson(run.failures) };
}
