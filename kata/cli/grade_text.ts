/** The grade of the learner's tests, for a person. */
import { wrap } from "@shared/authoring/scene.ts";
import { count } from "@shared/authoring/text/text.ts";
import type { Grade } from "../grade/grade.ts";
import { LOADING } from "../languages/language.ts";
import { green, red, screenSize, yellow } from "../system/terminal.ts";
import { failureLines } from "./own_tests_text.ts";

const indented = (text: string): string[] =>
  wrap(text, screenSize().columns - 2).map((line) => `  ${line}`);

export function gradeLines({ wrong, caught, total, nudge, outOfBounds }: Grade): string[] {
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
