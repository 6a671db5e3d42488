/** `verify --write`: the files that follow from the others. An existing answer is never changed. */
import { join } from "@std/path";
import { indexSource, parsed } from "../catalogue/case_files.ts";
import { notice } from "../practice/notices.ts";
import { filesIn, isFile, replace, textOf } from "../system/files.ts";
import { problemPath, shown } from "../system/paths.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { sampleSvg } from "./statement.ts";

export async function writeDerived(loaded: LoadedProblem): Promise<void> {
  const { problem } = loaded, folder = problemPath(problem.id, "cases");
  function write(file: string, text: string | undefined): void {
    if (text === undefined || textOf(file) === text) return;
    replace(file, text);
    notice(`Wrote ${shown(file)}`);
  }

  for (const input of filesIn(folder, ".in")) {
    const output = input.replace(/\.in$/, ".out");
    if (isFile(output) || !loaded.reference) continue;
    const args = parsed(problem, Deno.readTextFileSync(input), shown(input));
    write(output, `${loaded.reference(args)}\n`);
  }
  write(join(folder, "index.ts"), indexSource(folder));
  write(problemPath(problem.id, "sample.svg"), await sampleSvg(loaded));
}
