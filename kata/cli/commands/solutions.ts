import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { mergedSolutions, type SolutionsRequest } from "../../actions/solutions.ts";
import { duration, factor } from "../../system/amounts.ts";
import { bold, dim, print } from "../../system/terminal.ts";
import { table } from "../layout.ts";

export async function command(request: SolutionsRequest & { json?: boolean }): Promise<void> {
  const solutions = await mergedSolutions(request), { id, json } = request;
  if (json) return print(JSON.stringify({ problem: id, solutions }));
  if (solutions.length === 0) {
    return print(`No solution to ${id} is merged yet. "git pull" brings new ones.`);
  }
  for (const { handle, file, source } of solutions) {
    print(`${bold(`@${oneLine(handle, 40)}`)}  ${dim(file)}`, "", printable(source).trimEnd(), "");
  }
  const rows = solutions.map(({ handle, language, verdict, ms, ratio }) => [
    `@${oneLine(handle, 40)}`,
    language,
    ms === null ? verdict ?? "not run" : duration(ms),
    ratio === null ? "" : factor(ratio),
  ]);
  print(table([["solution", "language", "worst input", "vs model solution"], ...rows], [2, 3]));
}
