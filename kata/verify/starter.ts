/** A starter compiles, and fails. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { judgeSource } from "../judge/judge_file.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { typeErrors } from "../languages/typescript/checks.ts";
import { scratchFolder } from "../system/exit.ts";
import type { Defect } from "./defect.ts";

/** One run of the type checker, which takes about as long for a hundred starters as for one. */
export async function haveSoundTypes(problems: Problem[]): Promise<boolean> {
  using scratch = scratchFolder();
  const [ending] = DEFAULT_LANGUAGE.endings, index = join(scratch.path, `index${ending}`);
  problems.forEach(({ starter }, i) =>
    Deno.writeTextFileSync(join(scratch.path, i + ending), starter)
  );
  Deno.writeTextFileSync(index, problems.map((_, i) => `import "./${i}${ending}";`).join("\n"));
  return await typeErrors(index) === "";
}

export async function* wrongStarter(
  loaded: LoadedProblem,
  isTypeChecked: boolean,
): AsyncIterable<Defect> {
  const { problem } = loaded,
    file = "problem.ts",
    remedy = "Make it export the typed entry, and only throw";
  const [{ verdict }, hasSoundTypes] = await Promise.all([
    judgeSource(loaded, problem.starter),
    isTypeChecked || haveSoundTypes([problem]),
  ]);
  if (verdict === "accepted") yield { file, what: "has a starter that is accepted", remedy };
  else if (verdict === "compile-error" || !hasSoundTypes) {
    yield { file, what: "has a starter that does not compile", remedy };
  }
}
