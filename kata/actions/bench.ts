/** Times a kata's own solutions, its submissions, and the learner's. */
import { stemOf } from "../catalogue/case_files.ts";
import {
  isImported,
  loadProblemFolder,
  plainFiles,
  referenceFile,
  submissionFiles,
} from "../catalogue/problems.ts";
import { type Entrant, rank, type Ranking } from "../judge/ranking.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { languageOfFile } from "../languages/languages.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { attemptLanguages } from "../practice/places.ts";
import { isFile } from "../system/files.ts";
import { problemPath, shown } from "../system/paths.ts";
import { solutionFile } from "./common/subject.ts";

export interface BenchOptions {
  /** In place of the attempt. */
  file?: string;
  lang?: LanguageInfo;
  onProgress(text: string): void;
}

async function ownEntrants(id: string, { file, lang }: BenchOptions): Promise<Entrant[]> {
  const hasAttempt = attemptLanguages(id).some((one) => !lang || one.id === lang.id);
  if (file === undefined && !hasAttempt) return [];
  const path = await solutionFile(id, file, lang);
  return file === undefined
    ? [{ name: "your attempt", kind: "attempt", file: path }]
    : [{ name: shown(path), kind: "file", file: path }];
}

/** A solution in another language is compared with the model solution in that language. */
function kataEntrants(id: string, own: Entrant[]): Entrant[] {
  const reference = referenceFile(id);
  const submissions = submissionFiles(id)
    .map((file): Entrant => ({ name: `@${stemOf(file)}`, kind: "submission", file }));
  const models = [...new Set([...own, ...submissions].map(({ file }) => languageOfFile(file)!))]
    .filter((language) => language !== languageOfFile(reference))
    .map(({ name, solutionFile }): Entrant => ({
      name: `reference in ${name}`,
      kind: "reference",
      file: problemPath(id, solutionFile),
    }));
  const approaches = plainFiles(id).filter((file) => file !== reference)
    .map((file): Entrant => ({ name: stemOf(file), kind: "approach", file }));
  return [
    { name: "reference", kind: "reference", file: reference },
    ...[...models, ...approaches].filter(({ file }) => isFile(file)),
    ...submissions,
  ];
}

export async function bench(id: string, options: BenchOptions): Promise<Ranking> {
  refuseDuringMock(id, "timing");
  const own = await ownEntrants(id, options);
  const entrants = [...isImported(id) ? [] : kataEntrants(id, own), ...own];
  return await rank(await loadProblemFolder(id), entrants, options.onProgress);
}
