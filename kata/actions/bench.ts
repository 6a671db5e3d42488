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
import { requireLanguageOf } from "../languages/languages.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { status } from "../practice/notices.ts";
import { attemptLanguages } from "../practice/places.ts";
import { modelBeside } from "../publish/submissions.ts";
import { isFile } from "../system/files.ts";
import { shown } from "../system/paths.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";

export const submissionsTo = (id: string): Entrant[] =>
  submissionFiles(id).map((file) => ({ name: `@${stemOf(file)}`, kind: "submission", file }));

/** The model solution in the language of each of these files, to compare them with. */
export function modelsFor(id: string, files: string[]): Entrant[] {
  return [...new Set(files.flatMap((file) => modelBeside(id, file) ?? []))].map((file) => {
    const language = file === referenceFile(id) ? "" : ` in ${requireLanguageOf(file).name}`;
    return { name: `reference${language}`, kind: "reference", file };
  });
}

async function ownEntrants({ id, file: typed, lang }: SubjectRequest): Promise<Entrant[]> {
  const hasAttempt = attemptLanguages(id).some((one) => !lang || one.id === lang.id);
  if (typed === undefined && !hasAttempt) return [];
  const file = (await subjectOf({ id, file: typed, lang })).file!;
  if (typed === undefined) return [{ name: "your attempt", kind: "attempt", file }];
  return [{ name: shown(file), kind: "file", file }];
}

export async function bench(request: SubjectRequest): Promise<Ranking> {
  const { id } = request, reference = referenceFile(id);
  refuseDuringMock(id, "timing");
  const own = await ownEntrants(request), loaded = await loadProblemFolder(id);
  if (isImported(id)) return await rank(loaded, own, status);
  const approaches = plainFiles(id).filter((file) => file !== reference && isFile(file))
    .map((file): Entrant => ({ name: stemOf(file), kind: "approach", file }));
  const others = [...approaches, ...submissionsTo(id), ...own];
  const models = modelsFor(id, [reference, ...others.map(({ file }) => file)]);
  return await rank(loaded, [...models, ...others], status);
}
