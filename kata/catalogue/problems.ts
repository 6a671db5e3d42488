/** Finds problems by their folders, and loads their parts. */
import { basename, join, toFileUrl } from "@std/path";
import {
  answerOf,
  type Entry,
  roundTrip,
  selfReference,
  signatureOf,
} from "@shared/authoring/call.ts";
import type { Generator, Input, Problem, StoredCase } from "@shared/authoring/contract.ts";
import type { Output } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { entriesOf, filesIn, isFile, textOf } from "../system/files.ts";
import { isInside, KATA, practicePath, problemPath, ROOT, shown } from "../system/paths.ts";
import { readCases } from "./case_files.ts";
import { checkedGenerator, isGeneratorModule } from "./generators.ts";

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
  return idsIn(join(ROOT, "problems"));
}

export function isImported(id: string): boolean {
  return isFile(practicePath(id, "problem.ts")) && isFile(practicePath(id, "README.md"));
}

/** The catalogue's, and then those that the learner imported. */
export function allIds(): string[] {
  return [...new Set([...problemIds(), ...idsIn(practicePath()).filter(isImported)])];
}

/** An imported problem keeps its id even if the catalogue gains one of that name. */
export function folderOf(id: string): string {
  return isImported(id) ? practicePath(id) : problemPath(id);
}

/** Returns the id if it is among these. A LeetCode number stands for its problem's id. */
export async function checkedId(id: string, ids: string[] = allIds()): Promise<string> {
  if (ids.includes(id)) return id;
  if (/^\d+$/.test(id)) {
    const found = ids.find((known) => leetcodeNumberIn(statementOf(known)) === Number(id));
    if (found) return found;
    throw new UsageError(
      `No kata is LeetCode problem ${oneLine(id, 20)}. Bring its statement with: ${KATA} import`,
    );
  }
  if (ID_PATTERN.test(id) && isImported(id)) {
    throw new UsageError(`${id} is imported, and this is only for the catalogue's problems.`);
  }
  const { closest } = await import("./suggest.ts");
  const guess = closest(id, ids);
  const advice = guess ? `Did you mean ${guess}?` : `See them all with: ${KATA} list`;
  throw new UsageError(`There is no problem "${oneLine(id, 60)}". ${advice}`);
}

export function statementOf(id: string, folder: string = folderOf(id)): string {
  return textOf(join(folder, "README.md")) ?? "";
}

export function leetcodeNumberIn(statement: string): number | null {
  return Number(statement.match(/^LeetCode problem (\d{1,6})\./m)?.[1]) || null;
}

/** Imports a problem's own file. Attempts and submissions never come through here. */
export async function loadExport<T>(file: string, name: string): Promise<T> {
  const advice = file.startsWith(practicePath()) ? "" : `\nSee what is wrong with: ${KATA} verify`;
  const module = await import(toFileUrl(file).href).catch((error) => {
    throw new UsageError(`${shown(file)} does not load: ${error.message}${advice}`);
  });
  if (module[name] !== undefined) return module[name];
  throw new UsageError(`${shown(file)} does not export ${name}.${advice}`);
}

/** A problem of the first release has no `signature` or `output`, and gets them here. */
export async function loadProblem(id: string, folder: string = folderOf(id)): Promise<Problem> {
  const problem = await loadExport<Problem>(join(folder, "problem.ts"), "problem");
  const signature = signatureOf(problem);
  const output: Output = problem.output ?? {
    shape: signature.result,
    lenient: false,
    check: (_, expected, actual) => expected === actual ? undefined : "",
  };
  return Object.assign(problem, { signature, output });
}

/** The tuned solution if there is one, and else the plain one. */
export function referenceFile(id: string): string {
  return problemPath(
    id,
    isFile(problemPath(id, "fast.ts")) ? "fast.ts" : DEFAULT_LANGUAGE.solutionFile,
  );
}

export async function loadReference(
  problem: Problem,
  folder: string = folderOf(problem.id),
): Promise<LoadedProblem["reference"]> {
  const signature = signatureOf(problem), { decoder } = signature;
  if (folder === practicePath(problem.id)) return selfReference(signature);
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
      (await import("./mistakes.ts")).wrongSolutionsOf(
        folder,
        problem.entry,
        problem.signature?.decoder,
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
  return filesIn(problemPath(id, "submissions"), ".ts");
}

export function hintsOf(id: string, folder: string = folderOf(id)): string[] {
  return (textOf(join(folder, "spoilers", "hints.md")) ?? "").split(/^## .*\n/m).slice(1);
}
