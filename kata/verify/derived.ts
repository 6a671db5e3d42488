/** `verify --write`: the files that follow from the others. An existing answer is never changed. */
import { writeIndex } from "../case_files.ts";
import { create, filesIn, isFile, replace } from "../files.ts";
import { parsed } from "../input.ts";
import { expectedOf } from "../judge/plan.ts";
import { problemPath, shown } from "../paths.ts";
import { type Kit } from "../problems.ts";
import { sampleSvg } from "./statement.ts";

export async function writeDerived(kit: Kit): Promise<void> {
  const { problem } = kit, folder = problemPath(problem.id, "cases");
  for (const input of filesIn(folder, ".in")) {
    const output = input.replace(/\.in$/, ".out");
    if (isFile(output)) continue;
    create(
      output,
      `${expectedOf(kit, parsed(problem, Deno.readTextFileSync(input), shown(input)))}\n`,
    );
  }
  writeIndex(folder);
  const svg = await sampleSvg(problem);
  if (svg !== undefined) replace(problemPath(problem.id, "sample.svg"), svg);
}
