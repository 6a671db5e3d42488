import { count, oneLine } from "@shared/authoring/text/text.ts";
import { sourceFile } from "../../actions/common/subject.ts";
import { type Imported, importProblem, listenForContest } from "../../actions/import.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { attemptPath } from "../../practice/places.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, practicePath, shown } from "../../system/paths.ts";
import { bold, note, print, yellow } from "../../system/terminal.ts";
import { loopLines } from "../attempt_text.ts";
import { readText } from "../input.ts";

interface Options {
  file?: string;
  id?: string;
  starter?: string;
  against?: string;
  lang?: LanguageInfo;
  listen?: boolean;
  port?: number;
  json?: boolean;
}

function readingLines({ id, unread, isContest }: Imported): string[] {
  const declaration = shown(practicePath(id, "problem.ts"));
  if (unread.length === 0) {
    return isContest ? [] : [`Every constraint was understood. See how in ${declaration}`];
  }
  const risk = isContest ? "a verdict may be unfair" : "generated inputs may break these";
  return [
    yellow(`Not understood, so ${risk}:`),
    ...unread.map((text) => `  - ${oneLine(text, 300)}`),
    `Each is a comment in ${declaration}, where you can add it.`,
  ];
}

async function show(imported: Imported, { json }: Options): Promise<void> {
  const { id, title, entry, unread, isContest, second, kata, language } = imported;
  const pointer = kata &&
    `The catalogue has this problem, with hints and a reference: ${KATA} start ${kata}`;
  if (json) {
    if (pointer) note(pointer);
    return print(JSON.stringify({ id, entry, unread }));
  }
  print(
    `Imported ${bold(title)} as ${id}, with ${count(imported.examples, "example")}.`,
    readingLines(imported),
    second && `The second solution passes the examples, and is kept as ${shown(second)}`,
    "",
    `Write ${isContest ? "your solution" : entry} in ${bold(shown(attemptPath(id, language)))}`,
    await loopLines(id, language),
    isContest && `  Or any program:  ${KATA} judge ${id} --cmd "python3 main.py"`,
    imported.needsSecond &&
      "  To have answers checked beyond the examples, add a brute_force.ts, .py, .cpp or .java.",
    pointer && ["", pointer],
  );
}

export async function command(options: Options): Promise<number | void> {
  const { file, id, lang, starter, against, port } = options;
  if (options.listen) {
    if ((file ?? starter ?? against) !== undefined) {
      throw new UsageError("--listen takes no file, no --starter and no --against.");
    }
    return await listenForContest({ id, port, lang }, (one) => show(one, options)) > 0 ? 0 : 2;
  }
  if (port !== undefined) throw new UsageError("--port goes with --listen.");
  if (starter === "-" && (file ?? "-") === "-") {
    throw new UsageError("Only one of the statement and the starter can be on standard input.");
  }
  const files = {
    against: against ? { file: sourceFile(against), source: readText(against, "") } : undefined,
    starter: starter
      ? { file: starter, source: readText(starter, "Paste the starter") }
      : undefined,
  };
  const text = readText(file, "Paste the statement");
  await show(await importProblem(text, { id, lang, ...files }), options);
}
