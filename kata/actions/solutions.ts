/** The merged solutions to a kata, timed as `bench` times them. */
import { decode, oneLine } from "@shared/authoring/text/text.ts";
import { stemOf } from "../catalogue/case_files.ts";
import { loadCatalogueFolder, submissionFiles } from "../catalogue/problems.ts";
import { type Entrant, type Placing, rank } from "../judge/ranking.ts";
import { requireLanguageOf } from "../languages/languages.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { readProgress, recordOf } from "../practice/progress.ts";
import { hasEverPassed } from "../practice/standing.ts";
import { modelBeside } from "../publish/judging.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, shown } from "../system/paths.ts";
import type { SubmitEvents } from "./submit.ts";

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
export async function mergedSolutions(
  { id, handle }: { id: string; handle?: string },
  { onStep, warn }: SubmitEvents,
): Promise<MergedSolution[]> {
  refuseDuringMock(id, "merged solutions");
  if (!hasEverPassed(recordOf(readProgress(), id))) {
    throw new UsageError(`These would spoil ${id}. Pass it first, with: ${KATA} judge ${id}`);
  }
  const files = submissionFiles(id)
    .filter((file) => handle === undefined || stemOf(file).toLowerCase() === handle.toLowerCase());
  if (handle !== undefined && files.length === 0) {
    throw new UsageError(`There is no merged solution to ${id} by "${oneLine(handle, 60)}".`);
  }
  const loaded = await loadCatalogueFolder(id), placings: Placing[] = [];
  // A language that cannot run here must not keep anyone from reading.
  for (const [{ name }, own] of Map.groupBy(files, requireLanguageOf)) {
    const entrants = own.map((file): Entrant => ({ name: file, kind: "submission", file }));
    const model = modelBeside(id, own[0]);
    if (model) entrants.push({ name: model, kind: "reference", file: model });
    try {
      placings.push(...(await rank(loaded, entrants, onStep)).results);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      warn(`The ${name} solutions are not timed. ${error.message}`);
    }
  }
  return files.map((file): MergedSolution => {
    const placing = placings.find(({ name }) => name === file);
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
