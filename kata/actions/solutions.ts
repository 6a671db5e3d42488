/** The merged solutions to a kata, timed as `bench` times them. */
import { decode, oneLine } from "@shared/authoring/text/text.ts";
import { stemOf } from "../catalogue/case_files.ts";
import { loadCatalogueFolder } from "../catalogue/problems.ts";
import { type Placing, rank } from "../judge/ranking.ts";
import { requireLanguageOf } from "../languages/languages.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { notice, status } from "../practice/notices.ts";
import { readRecord } from "../practice/progress.ts";
import { hasEverPassed } from "../practice/record.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, shown } from "../system/paths.ts";
import { modelsFor, submissionsTo } from "./bench.ts";

export type SolutionsRequest = { id: string; handle?: string };

export interface MergedSolution {
  handle: string;
  /** Its name. */
  language: string;
  file: string;
  /** Null if it could not be run here. */
  verdict: string | null;
  /** On its worst hard input, and that over the model solution's in its language. */
  ms: number | null;
  ratio: number | null;
  source: string;
}

/** Fastest first. */
export async function mergedSolutions({ id, handle }: SolutionsRequest): Promise<MergedSolution[]> {
  refuseDuringMock(id, "merged solutions");
  if (!hasEverPassed(readRecord(id))) {
    throw new UsageError(`These would spoil ${id}. Pass it first, with: ${KATA} judge ${id}`);
  }
  const wanted = submissionsTo(id)
    .filter(({ name }) =>
      handle === undefined || name.toLowerCase() === `@${handle.toLowerCase()}`
    );
  if (handle !== undefined && wanted.length === 0) {
    throw new UsageError(`There is no merged solution to ${id} by "${oneLine(handle, 60)}".`);
  }
  const loaded = await loadCatalogueFolder(id), placings: Placing[] = [];
  // A language that cannot run here must not keep anyone from reading.
  for (const [{ name }, own] of Map.groupBy(wanted, ({ file }) => requireLanguageOf(file))) {
    try {
      const entrants = [...own, ...modelsFor(id, [own[0].file])];
      placings.push(...(await rank(loaded, entrants, status)).results);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      notice(`The ${name} solutions are not timed. ${error.message}`);
    }
  }
  return wanted.map(({ file }) => {
    const placing = placings.find((one) => one.file === shown(file));
    return {
      handle: stemOf(file),
      language: requireLanguageOf(file).name,
      file: shown(file),
      verdict: placing?.verdict ?? null,
      ms: placing?.worstMs ?? null,
      ratio: placing?.ratio ?? null,
      source: decode(Deno.readFileSync(file)),
    };
  }).sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE));
}
