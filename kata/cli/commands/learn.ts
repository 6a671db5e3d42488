import type { KataRequest } from "../../actions/common/subject.ts";
import { lesson, lessons } from "../../actions/learn.ts";
import { progressIn } from "../../practice/standing.ts";
import { KATA } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { markdown, table } from "../layout.ts";

export function command({ pattern, lang }: Pick<KataRequest, "lang"> & { pattern?: string }): void {
  if (pattern === undefined) {
    const rows = lessons().map(({ pattern, katas }) => progressIn(pattern, katas))
      .map(({ name, passed, total, next }) => [name, `${passed}/${total}`, next ?? ""]);
    const all = table([["pattern", "passed", "next kata"], ...rows], [1]);
    return print(all, "", `To read one: ${KATA} learn <pattern>`);
  }
  const { text, katas } = lesson(pattern, lang), { next } = progressIn(pattern, katas);
  const rows = katas.map((kata) => [kata.id, kata.title, kata.difficulty ?? "", kata.state]);
  print(markdown(text), "", table([["kata", "title", "difficulty", "state"], ...rows]));
  if (next) print("", `Next: ${KATA} start ${next}`);
}
