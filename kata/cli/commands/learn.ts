import { lesson, lessons } from "../../actions/learn.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { hasEverPassed, type Standing } from "../../practice/standing.ts";
import { KATA } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { markdown, table } from "../layout.ts";

const nextOf = (katas: Standing[]): string | undefined =>
  katas.find((kata) => !hasEverPassed(kata))?.id;

export function run(pattern: string | undefined, { lang }: { lang?: LanguageInfo }): void {
  if (pattern === undefined) {
    const rows = lessons().map(({ pattern, katas }) => [
      pattern,
      `${katas.filter(hasEverPassed).length}/${katas.length}`,
      nextOf(katas) ?? "",
    ]);
    return print(
      ...table([["pattern", "passed", "next kata"], ...rows], [1]),
      "",
      `To read one: ${KATA} learn <pattern>`,
    );
  }
  const { text, katas } = lesson(pattern, lang), next = nextOf(katas);
  const rows = katas.map((
    { id, title, difficulty, state },
  ) => [id, title, difficulty ?? "", state]);
  print(
    ...markdown(text),
    "",
    ...table([["kata", "title", "difficulty", "state"], ...rows]),
    ...next ? ["", `Next: ${KATA} start ${next}`] : [],
  );
}
