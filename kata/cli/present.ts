/** Prints the end of `judge`, `stress` and `submit`. */
import { loadPicture } from "../catalogue/pictures.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { shown } from "../system/paths.ts";
import { dim, print } from "../system/terminal.ts";
import type { Judged } from "./judging.ts";
import { pasteLines } from "./own_tests_text.ts";
import { details, drawing, headline } from "./report_text.ts";
import type { Subject } from "./subject.ts";

export interface Presentation {
  json?: boolean;
  /** The headline was printed when the failure was first seen. */
  headlineShown?: boolean;
  /** The user typed the replay command. */
  replayed?: boolean;
  /** More fields for the JSON. */
  extra?: object;
}

/** Returns the exit code. */
export async function present(
  loaded: LoadedProblem,
  subject: Subject,
  { report, replay, trace, test, advice }: Judged,
  how: Presentation,
): Promise<number> {
  const file = subject.file && shown(subject.file);
  if (how.json) {
    const error = report.error && { ...report.error, file: file ?? null };
    print(JSON.stringify({ ...report, error, replay, test, ...how.extra }));
  } else {
    if (!how.headlineShown) print(headline(report));
    const lines = details(report, file);
    if (report.counterexample) {
      lines.push(...drawing(report, loaded.problem, await loadPicture(loaded)));
    }
    lines.push(...pasteLines(test, subject.language));
    if (replay && !how.replayed) lines.push("", `${dim("Replay:")} ${replay}`);
    if (trace) lines.push(...how.replayed ? [""] : [], `${dim("Step through:")} ${trace}`);
    for (const part of [lines, advice]) if (part.length > 0) print("", ...part);
  }
  return report.verdict === "accepted" ? 0 : 1;
}
