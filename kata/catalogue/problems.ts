/** Finds problems by their folders, and loads their parts. */
import { basename, join } from "@std/path";
import { answerOf, type Entry, roundTrip, selfReference } from "@shared/authoring/call.ts";
import type { Generator, Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { DEFAULT_LANGUAGE, languageOfFile, LANGUAGES } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { entriesOf, filesIn, isFile, textOf } from "../system/files.ts";
import { later } from "../system/lazy.ts";
import { isInside, KATA, practicePath, problemPath, projectPath, shown } from "../system/paths.ts";
import { readCases } from "./case_files.ts";
import { checkedGenerator, isGeneratorModule } from "./generators.ts";
import { loadExport } from "./load_export.ts";

/** What judging a problem takes. */
export interface LoadedProblem {
  problem: Problem;
  folder: string;
  generator: Generator;
  /** The right answer, as text. An imported problem has none, unless the answer is the input. */
  reference?: (args: Input) => string;
  /** What an imported statement says and its declaration does not, so made inputs may break it. */
  unread: string[];
  cases(): StoredCase[];
  /** The known mistakes that give wrong answers, ready to run. */
  wrongSolutions(): Promise<{ lesson: string; entry: Entry }[]>;
}

export const ID_PATTERN = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

function idsIn(folder: string): string[] {
  return entriesOf(folder).filter((entry) => entry.isDirectory && ID_PATTERN.test(entry.name))
    .map(({ name }) => name);
}

/** The catalogue's own. */
export function problemIds(): string[] {
  return idsIn(projectPath("problems"));
}

export function isImported(id: string): boolean {
  return isFile(practicePath(id, "problem.ts")) && isFile(practicePath(id, "README.md"));
}

export function importedIds(): string[] {
  return idsIn(practicePath()).filter(isImported);
}

/** The catalogue's, and then those that the learner imported. */
export function allIds(): string[] {
  return [...new Set([...problemIds(), ...importedIds()])];
}

/** An imported problem keeps its id even if the catalogue gains one of that name. */
export function folderOf(id: string): string {
  return isImported(id) ? practicePath(id) : problemPath(id);
}

/** A problem's slug, in an address such as leetcode.com/problems/two-sum/description/?x=1. */
const ADDRESS = /^(?:https?:\/\/)?(?:www\.)?leetcode\.(?:com|cn)\/problems\/([a-z\d-]+)/;

/** The id that the user means, among these. LeetCode's number, slug or address may stand for it. */
export async function checkedId(id: string, ids: string[] = allIds()): Promise<string> {
  if (ids.includes(id)) return id;
  const typed = id.trim().toLowerCase(), inAddress = typed.match(ADDRESS)?.[1];
  const name = inAddress ?? typed, number = /^\d+$/.test(name) ? Number(name) : undefined;
  const found = ids.find((known) => {
    const statement = statementOf(known);
    return slugIn(statement) === name || leetcodeNumberIn(statement) === number;
  }) ?? ids.find((known) => known === name && (!inAddress || isImported(known)));
  if (found) return found;
  if (inAddress || number !== undefined) {
    throw new UsageError(
      `No kata is LeetCode problem ${oneLine(name, 60)}. Bring its statement with: ${KATA} import`,
    );
  }
  if (ID_PATTERN.test(id) && isImported(id)) {
    throw new UsageError(`${id} is imported, and this is only for the catalogue's problems.`);
  }
  const { closest } = await later<typeof import("./suggest.ts")>("./suggest.ts", import.meta);
  const guess = closest(id, ids);
  const advice = guess ? `Did you mean ${guess}?` : `See them all with: ${KATA} list`;
  throw new UsageError(`There is no problem "${oneLine(id, 60)}". ${advice}`);
}

export function statementOf(id: string, folder: string = folderOf(id)): string {
  return textOf(join(folder, "README.md")) ?? "";
}

/** From a kata's Origin, or from an imported statement's own heading, such as "70. Climbing Stairs". */
export function leetcodeNumberIn(statement: string): number | null {
  const origin = statement.match(/^LeetCode problem (\d{1,6})\./m);
  if (origin) return Number(origin[1]);
  const title = statement.match(/^# (.+)/)?.[1].replace(/\\(.)/g, "$1");
  const heading = title && statement.match(`\\b(\\d{1,6})\\.\\s*${RegExp.escape(title)}`);
  return heading ? Number(heading[1]) : null;
}

export function slugIn(statement: string): string | null {
  return statement.match(/^LeetCode problem \d+\.\s+Its\s+slug\s+is\s+`([a-z\d-]+)`/m)?.[1] ?? null;
}

export function loadProblem(id: string, folder: string = folderOf(id)): Promise<Problem> {
  return loadExport<Problem>(join(folder, "problem.ts"), "problem");
}

/** The tuned solution if there is one, and else the model solution: in TypeScript, if it has that. */
export function referenceFile(id: string): string {
  const models = LANGUAGES.map(({ solutionFile }) => problemPath(id, solutionFile));
  return [problemPath(id, "fast.ts"), ...models].find(isFile) ?? models[0];
}

/** A reference that is not TypeScript. It runs as a second solution does. */
export function foreignReference(id: string): string | undefined {
  const file = referenceFile(id);
  return languageOfFile(file) === DEFAULT_LANGUAGE ? undefined : file;
}

export async function loadReference(
  problem: Problem,
  folder: string = folderOf(problem.id),
): Promise<LoadedProblem["reference"]> {
  const { signature } = problem, { decoder } = signature;
  if (folder === practicePath(problem.id) || foreignReference(basename(folder))) {
    return selfReference(signature);
  }
  const file = referenceFile(basename(folder)),
    first = await loadExport<Entry>(file, problem.entry);
  const entry = decoder === undefined
    ? first
    : roundTrip(first, await loadExport<Entry>(file, decoder));
  return (args) => answerOf(signature, entry, args);
}

async function loadGenerator(problem: Problem, folder: string): Promise<Generator> {
  const file = join(folder, "generate.ts");
  if (isGeneratorModule(file)) {
    const generator = await loadExport<Generator>(file, "generator");
    return isInside(practicePath(), file) ? checkedGenerator(problem, generator, file) : generator;
  }
  return (await import("@shared/authoring/derived.ts")).generatorFor(problem);
}

export async function loadProblemFolder(
  id: string,
  folder: string = folderOf(id),
): Promise<LoadedProblem> {
  const problem = await loadProblem(id, folder);
  if (problem.id !== id) {
    throw new UsageError(
      `${shown(join(folder, "problem.ts"))} has another id than its folder. Set it to "${id}".`,
    );
  }
  const [generator, reference] = await Promise.all([
    loadGenerator(problem, folder),
    loadReference(problem, folder),
  ]);
  const comments = textOf(join(folder, "problem.ts"))!.matchAll(/^\s*\/\/ UNREAD: (.+)/gm);
  return {
    problem,
    folder,
    generator,
    reference,
    unread: [...comments].map(([, text]) => text),
    cases: () => readCases(join(folder, "cases")),
    wrongSolutions: async () =>
      (await later<typeof import("./mistakes.ts")>("./mistakes.ts", import.meta)).wrongSolutionsOf(
        folder,
        problem.signature,
      ),
  };
}

/** For maintainers' checks, which are about the catalogue whatever `practice/` holds. */
export function loadCatalogueFolder(id: string): Promise<LoadedProblem> {
  return loadProblemFolder(id, problemPath(id));
}

/** The right solutions that a learner could have written: the plain one, then the approaches. */
export function plainFiles(id: string): string[] {
  return [
    problemPath(id, DEFAULT_LANGUAGE.solutionFile),
    ...filesIn(problemPath(id, "spoilers", "approaches"), ".ts"),
  ];
}

export function submissionFiles(id: string): string[] {
  return LANGUAGES.flatMap(({ endings }) => filesIn(problemPath(id, "submissions"), endings[0]))
    .sort();
}

export function hintsOf(id: string, folder: string = folderOf(id)): string[] {
  return (textOf(join(folder, "spoilers", "hints.md")) ?? "").split(/^## .*\n/m).slice(1);
}
