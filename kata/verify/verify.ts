/** Every check of one problem, in an order in which each can rely on those before it. */
import { hardInputs, type NamedInput } from "@shared/authoring/inputs/generated.ts";
import { loadCatalogueFolder, type LoadedProblem, loadProblem } from "../catalogue/problems.ts";
import { storedCases } from "../judge/plan.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";
import { unsoundCases } from "./cases.ts";
import { writeDerived } from "./write.ts";
import { wrongImports } from "./imports.ts";
import type { Defect, Defects } from "./defect.ts";
import { essentialFiles, missingParts, patternLink, placeholders, staleIndex } from "./folder.ts";
import { unsoundGenerators } from "./generators.ts";
import { wrongOtherSolutions } from "./other_solutions.ts";
import { haveSoundTypes, wrongStarter } from "./starter.ts";
import { staleStatement } from "./statement.ts";
import { bruteForceDisagrees, failingTests, wrongVerdicts } from "./verdicts.ts";
import { smallInputs, unprovedWitness } from "./witness.ts";

export interface VerifyOptions {
  write?: boolean;
  submissions: boolean;
  /** Whether to give the other languages the whole judge, and to shrink full-size inputs. */
  full: boolean;
  /** By `startersHaveSoundTypes`. */
  isStarterTypeChecked?: boolean;
  onStep(text: string): void;
  onWrite(file: string): void;
}

/** False too if a problem cannot be loaded safely. Each one's own check then finds which it is. */
export async function startersHaveSoundTypes(ids: string[]): Promise<boolean> {
  if (ids.some((id) => [...wrongImports(id)].length > 0)) return false;
  return await Promise.all(ids.map((id) => loadProblem(id, problemPath(id))))
    .then(haveSoundTypes, () => false);
}

export async function verify(id: string, options: VerifyOptions): Promise<Defect[]> {
  const { write, full, isStarterTypeChecked = false, onWrite } = options;
  const all: Defect[] = [], onStep = (step: string): void => options.onStep(`${id}: ${step}`);

  /** Says whether a check found nothing unsound. A problem's own code may throw, which is a defect of `file`. */
  async function check(
    name: string,
    file: string,
    defects: () => Defects | Promise<Defects>,
  ): Promise<boolean> {
    let sound = true;
    onStep(name);
    try {
      for await (const defect of await defects()) {
        if (!defect.advice) sound = false;
        all.push(defect);
      }
      return sound;
    } catch (error) {
      const { stack, message } = error as Error;
      all.push({
        file: stack?.match(new RegExp(`/problems/${id}/([\\w/]+\\.ts:\\d+)`))?.[1] ?? file,
        what: `stopped the check of ${name}: ${String(message).split("\n")[0]}`,
        remedy: "Mend that first",
      });
      return false;
    }
  }

  // Imports come before any loading, so that a stray import of a submission is never run.
  const safe = await check("imports", ".", () => wrongImports(id));
  let found: LoadedProblem | undefined;
  if (safe && essentialFiles(id).every((file) => isFile(problemPath(id, file)))) {
    await check("the contract", "problem.ts", async () => {
      found = await loadCatalogueFolder(id);
      if (write) (await writeDerived(found)).forEach(onWrite);
      return [];
    });
  }
  const whole = await check(
    "the folder",
    ".",
    () => [...missingParts(id), ...staleIndex(id), ...placeholders(id), ...patternLink(id)],
  );
  const loaded = found,
    source = isFile(problemPath(id, "generate.ts")) ? "generate.ts" : "problem.ts";
  if (!loaded) return all;
  await check("the statement", "README.md", () => staleStatement(loaded));
  const others = (): Defects => wrongOtherSolutions(loaded, options);
  if (!loaded.reference) {
    const remedy = "Write it: without it, verify can only judge the other solutions";
    all.push({ file: DEFAULT_LANGUAGE.solutionFile, what: "is missing", remedy, advice: true });
    await check("the other solutions", ".", others);
    return all;
  }
  // Verdicts mean nothing while the inputs or the answers themselves are in doubt.
  if (!await check("the cases", "problem.ts", () => unsoundCases(loaded))) return all;
  if (!await check("the generators", source, () => unsoundGenerators(loaded, source, full))) {
    return all;
  }
  if (
    !await check("the brute force", "spoilers/brute_force.ts", () => bruteForceDisagrees(loaded))
  ) {
    return all;
  }
  const inputs = (): NamedInput[] => [
    ...storedCases(loaded),
    ...smallInputs(loaded),
    ...hardInputs(loaded.generator),
  ];
  await check("the witness", "witness.ts", () => unprovedWitness(loaded, inputs()));
  if (whole) await check("the tests", "solution_test.ts", () => failingTests(loaded));
  await check("the starter", "problem.ts", () => wrongStarter(loaded, isStarterTypeChecked));
  await check("the verdicts", "spoilers", () => wrongVerdicts(loaded, onStep));
  await check("the other solutions", ".", others);
  return all;
}
