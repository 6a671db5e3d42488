/** Every check of one problem, in an order in which each can rely on those before it. */
import { hardInputs, type NamedInput } from "@shared/authoring/inputs/generated.ts";
import { loadCatalogueFolder, type LoadedProblem, loadProblem } from "../catalogue/problems.ts";
import { storedCases } from "../judge/plan.ts";
import { status } from "../practice/notices.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";
import { unsoundCases } from "./cases.ts";
import { type Defect, type Defects, flaw } from "./defect.ts";
import { BRUTE_FORCE, essentialFiles, SUITE, unsoundFolder } from "./folder.ts";
import { generatedSet, unsoundGenerators } from "./generators.ts";
import { wrongImports } from "./imports.ts";
import { staleStatement } from "./statement.ts";
import { failingTests, illTypedStarters } from "./tests.ts";
import { bruteForceDisagrees, rejectedSolutions, wrongMistakes, wrongStarter } from "./verdicts.ts";
import { smallInputs, unprovedWitness } from "./witness.ts";
import { writeDerived } from "./write.ts";

export interface VerifyOptions {
  write?: boolean;
  submissions: boolean;
  /** Whether to give the other languages the whole judge, and to shrink full-size inputs. */
  full: boolean;
  /** By `passTogether`. */
  isTested: boolean;
}

/** Whether all pass the checks of `tests.ts` in one run. If not, each one's own run finds which fails. */
export async function passTogether(ids: string[]): Promise<boolean> {
  status("The tests of every problem");
  if (ids.some((id) => [...wrongImports(id)].length > 0)) return false;
  const problems = await Promise.all(ids.map((id) => loadProblem(id, problemPath(id)))).catch(
    () => {},
  );
  if (!problems) return false;
  const checks = [illTypedStarters, failingTests].map((check) => Array.fromAsync(check(problems)));
  return (await Promise.all(checks)).flat().length === 0;
}

export async function verify(id: string, options: VerifyOptions): Promise<Defect[]> {
  const all: Defect[] = [], has = (file: string): boolean => isFile(problemPath(id, file));
  let loaded!: LoadedProblem, inputs: NamedInput[];

  /** Says whether a check found nothing unsound. A problem's own code may throw, which is a defect of `file`. */
  async function check(name: string, file: string, defects: () => Defects): Promise<boolean> {
    const before = all.length;
    status(`${id}: ${name}`);
    try {
      for await (const defect of defects()) all.push(defect);
    } catch (error) {
      const { stack, message } = error as Error;
      const place = stack?.match(new RegExp(`/problems/${id}/([\\w/]+\\.ts:\\d+)`))?.[1] ?? file;
      const what = `stopped the check of ${name}: ${String(message).split("\n")[0]}`;
      all.push(flaw(place, what, "Mend that first"));
    }
    return all.slice(before).every(({ advice }) => advice);
  }

  // Imports come before any loading, so that a stray import of a submission is never run.
  if (await check("imports", ".", () => wrongImports(id)) && essentialFiles(id).every(has)) {
    await check("the statement", "problem.ts", async function* () {
      loaded = await loadCatalogueFolder(id);
      if (options.write) await writeDerived(loaded);
      yield* staleStatement(loaded);
    });
  }
  const isWhole = await check("the folder", ".", () => unsoundFolder(id));
  if (!loaded) return all;
  // Without a reference in TypeScript, only the solutions can be judged.
  if (loaded.reference) {
    const { problem, generator } = loaded,
      source = has("generate.ts") ? "generate.ts" : "problem.ts";
    const generators = (): Defects =>
      unsoundGenerators(loaded, inputs = generatedSet(generator), source, options.full);
    // Verdicts mean nothing while the inputs or the answers themselves are in doubt.
    const areAnswersSound = await check("the cases", "problem.ts", () => unsoundCases(loaded)) &&
      await check("the generators", source, generators) &&
      await check("the brute force", BRUTE_FORCE, () => bruteForceDisagrees(loaded, inputs));
    if (!areAnswersSound) return all;
    const witnessed = [storedCases(loaded), smallInputs(loaded), hardInputs(generator)];
    await check("the witness", "witness.ts", () => unprovedWitness(loaded, ...witnessed));
    if (!options.isTested) {
      if (isWhole) await check("the tests", SUITE, () => failingTests([problem]));
      await check("the starter's types", "problem.ts", () => illTypedStarters([problem]));
    }
    await check("the starter", "problem.ts", () => wrongStarter(loaded));
    await check("the mistakes", "spoilers", () => wrongMistakes(loaded));
  }
  await check("the solutions", ".", () => rejectedSolutions(loaded, options));
  return all;
}
