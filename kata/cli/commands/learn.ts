import { lesson, lessons } from "../../actions/learn.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { hasEverPassed } from "../../practice/standing.ts";
import { KATA } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { markdown, table } from "../layout.ts";

export function run(pattern: string | undefined, { lang }: { lang?: LanguageInfo }): void {
  if (pattern === undefined) {
    const rows = lessons().map(({ pattern, title, katas }) => [
      pattern,
      title,
      `${katas.filter(hasEverPassed).length}/${katas.length}`,
    ]);
    return print(
      ...table([["pattern", "lesson", "passed"], ...rows], [2]),
      "",
      `To read one: ${KATA} learn <pattern>`,
    );
  }
  const { text, katas } = lesson(pattern, lang), next = katas.find((kata) => !hasEverPassed(kata));
  const rows = katas.map((
    { id, title, difficulty, state },
  ) => [id, title, difficulty ?? "", state]);
  print(
    ...markdown(text),
    "",
    ...table([["kata", "title", "difficulty", "state"], ...rows]),
    ...next ? ["", `Next: ${KATA} start ${next.id}`] : [],
  );
}
