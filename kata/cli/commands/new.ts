import { newProblem } from "../../actions/new.ts";
import { newFromImport } from "../../actions/new_from_import.ts";
import { DENO, KATA, problemPath, shellWord, shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { printVerdict } from "../verdict_text.ts";

export async function command({ id, from }: { id: string; from?: string }): Promise<number> {
  const folder = shown(problemPath(id));
  if (from === undefined) {
    newProblem(id);
    print(
      `Wrote a small working problem in ${folder}. docs/authoring.md says how to make it yours.`,
      `  Test it:          ${DENO} test ${shellWord(folder)}`,
    );
  } else {
    const judged = await newFromImport({ id, from });
    if (judged.report.verdict !== "accepted") {
      await printVerdict(judged);
      print("", "Nothing was written: your attempt becomes the reference, so it must pass.");
      return 1;
    }
    print(
      `Wrote ${folder}, with your attempt as its reference. The statement is left out:`,
      `write it in ${shown(problemPath(id, "README.md"))}, in your own words.`,
    );
  }
  print(`  See what is left: ${KATA} verify ${id}`);
  return 0;
}
