/** The solutions to measure the judge on, each with its problem. */
import { join } from "@std/path";
import { answerOf, type Entry as Callable } from "@shared/authoring/call.ts";
import type { Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { MISTAKES, mistakesOf } from "../../kata/catalogue/mistakes.ts";
import { loadExport } from "../../kata/catalogue/load_export.ts";
import {
  loadCatalogueFolder,
  type LoadedProblem,
  problemIds,
  referenceFile,
} from "../../kata/catalogue/problems.ts";
import { UsageError } from "../../kata/system/errors.ts";
import { filesIn, textOf } from "../../kata/system/files.ts";
import type { Solution, TestProblem, WrongForKatas } from "./format.ts";

export interface Entry {
  name: string;
  /** Where it is kept. */
  file: string;
  loaded: LoadedProblem;
  source: string;
  /** The source of the right solution that supplies the answers, unless a kata's reference does. */
  second?: string;
  isWrong: boolean;
  witness?(): Input;
}

/** With the examples and the derived inputs, and nothing else. */
function asImported(problem: Problem, examples: StoredCase[]): LoadedProblem {
  return {
    problem,
    folder: "",
    generator: generatorFor(problem),
    unread: [],
    cases: () => examples,
    wrongSolutions: () => Promise.resolve([]),
  };
}

/** Deno drops comments when it compiles a module, so the hunt cannot read inputs from them. */
const sourceOf = ({ entry }: Problem, solution: Solution): string =>
  `export const ${entry} = ${solution};\n`;

function entriesOf({ problem, examples, right, wrong }: TestProblem, file: string): Entry[] {
  const loaded = asImported(
    problem,
    examples.map((args, i) => ({
      name: `sample-${i + 1}`,
      input: problem.format(args),
      output: answerOf(problem.signature, right[0] as Callable, args),
    })),
  );
  const entry = (name: string, solution: Solution, witness?: () => Input): Entry => ({
    name: `${problem.id}: ${name}`,
    file,
    loaded,
    source: sourceOf(problem, solution),
    second: sourceOf(problem, right[0]),
    isWrong: witness !== undefined,
    witness,
  });
  return [
    ...right.slice(1).map((solution, i) => entry(`right ${i + 2}`, solution)),
    ...Object.entries(wrong).map(([name, { solution, witness }]) => entry(name, solution, witness)),
  ];
}

/** The katas' known mistakes, without the inputs that were written to catch them. */
async function kataEntries(id: string): Promise<Entry[]> {
  const kata = await loadCatalogueFolder(id), second = textOf(referenceFile(id))!;
  if (!kata.problem.declaration) return [];
  const samples = kata.cases().filter(({ name }) => name.startsWith("sample-"));
  const loaded = asImported(kata.problem, samples);
  return (await mistakesOf(kata)).map(({ name, source }) => ({
    file: MISTAKES,
    name: `${id}: ${name}`,
    loaded,
    source: source.replace(/\/\*[^]*?\*\/|\/\/ .*/g, ""),
    second,
    isWrong: true,
  }));
}

/** Wrong solutions for the katas as they stand, with their own inputs and references. */
async function wholeKataEntries(file: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [id, wrong] of Object.entries(await loadExport<WrongForKatas>(file, "wrong"))) {
    const loaded = await loadCatalogueFolder(id);
    for (const [name, { solution, witness }] of Object.entries(wrong)) {
      const source = sourceOf(loaded.problem, solution);
      entries.push({ name: `${id}: ${name}`, file, loaded, source, isWrong: true, witness });
    }
  }
  return entries;
}

/** `set` is a folder beside this file, or "katas". */
export async function entriesIn(set: string): Promise<Entry[]> {
  if (set === "katas") return (await Promise.all(problemIds().map(kataEntries))).flat();
  const files = filesIn(join(import.meta.dirname!, set), ".ts");
  if (files.length === 0) throw new UsageError(`There is no set in tools/strength/${set}.`);
  if (set === "held_out_katas") return (await Promise.all(files.map(wholeKataEntries))).flat();
  const all = await Promise.all(files.map((file) => loadExport<TestProblem>(file, "testProblem")));
  return all.flatMap((one, i) => entriesOf(one, files[i]));
}
