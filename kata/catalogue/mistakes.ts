/** A problem's known wrong solutions: edits in `spoilers/mistakes.ts`. */
import { join } from "@std/path";
import { type Entry, roundTrip, type Signature } from "@shared/authoring/call.ts";
import type { Edit, Mistakes } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { isFile, textOf } from "../system/files.ts";
import { loadExport } from "./load_export.ts";

export const MISTAKES = "spoilers/mistakes.ts";

export interface KnownMistake extends Required<Pick<Mistakes[string], "lesson" | "verdict">> {
  name: string;
  /** A whole module, which imports only from `@shared/`. */
  source: string;
}

/** Throws if an edit's text does not stand exactly once, as after a change to the solution. */
function edited(source: string, edits: Edit[], name: string): string {
  return edits.reduce((text, [from, to]) => {
    const { source, flags } = typeof from === "string" ? RegExp(RegExp.escape(from)) : from;
    const found = text.match(new RegExp(source, `${flags.replace("g", "")}g`))?.length ?? 0;
    if (found === 1) return text.replace(from, () => to);
    const edit = oneLine(String(from), 60);
    throw new UsageError(
      `The mistake ${name} edits "${edit}", which stands ${found} times, not once.`,
    );
  }, source);
}

export async function mistakesOf({ folder }: { folder: string }): Promise<KnownMistake[]> {
  const path = join(folder, MISTAKES);
  const listed = isFile(path) ? await loadExport<Mistakes>(path, "mistakes") : {};
  return Object.entries(listed).map(([name, mistake]) => {
    const { lesson, verdict = "wrong-answer", of = DEFAULT_LANGUAGE.solutionFile, edits } = mistake;
    const right = textOf(join(folder, of));
    if (right === undefined) {
      throw new UsageError(`The mistake ${name} edits ${of}, which is missing.`);
    }
    return { name, lesson, verdict, source: edited(right, edits, name) };
  });
}

/** Those that answer wrongly, loaded on this thread. */
export async function wrongSolutionsOf(
  folder: string,
  { entry, decoder }: Signature,
): Promise<{ lesson: string; entry: Entry }[]> {
  const wrong = (await mistakesOf({ folder })).filter(({ verdict }) => verdict === "wrong-answer");
  const load = async (source: string, name: string): Promise<Entry> =>
    (await import(`data:text/typescript,${encodeURIComponent(source)}`))[name];
  return await Promise.all(wrong.map(async ({ lesson, source }) => {
    const first = await load(source, entry);
    if (decoder === undefined) return { lesson, entry: first };
    // The comment makes a second copy of the module, so that the two share no state.
    return { lesson, entry: roundTrip(first, await load(`${source}\n// decoder`, decoder)) };
  }));
}
