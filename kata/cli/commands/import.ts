import { selfReference } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { loadProblem } from "../../catalogue/problems.ts";
import {
  batchSizeOf,
  contestJson,
  idsFor,
  type Json,
  looksLikeJson,
  readContest,
} from "../../importer/contest/contest.ts";
import { bodyOf, Refusal, serve } from "../../importer/contest/listen.ts";
import { contestPage } from "../../importer/contest/pasted.ts";
import type { Draft } from "../../importer/draft.ts";
import type { SecondSolution } from "../../importer/second_solution.ts";
import { readStatement } from "../../importer/statement.ts";
import { isStored, kataFor, requireFreeId, store, whyNotFree } from "../../importer/store.ts";
import type { Language, LanguageInfo } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { attemptLanguage, chooseLanguage } from "../../practice/language_choice.ts";
import { attemptPath, bruteForcePath } from "../../practice/places.ts";
import { startKata } from "../../practice/rounds.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, practicePath, shown } from "../../system/paths.ts";
import { bold, note, print, yellow } from "../../system/terminal.ts";
import { loopLines } from "../attempt_text.ts";
import { readText } from "../input.ts";
import { sourceFile } from "../subject.ts";

interface Options {
  id?: string;
  starter?: string;
  against?: string;
  lang?: LanguageInfo;
  listen?: boolean;
  port?: number;
  json?: boolean;
}

function summary(
  { id, title, entry, cases, unread }: Draft,
  { signature }: Problem,
  language: Language,
): string[] {
  const isContest = signature!.result === "text", hasReference = !!selfReference(signature!);
  const declaration = shown(practicePath(id, "problem.ts")), second = bruteForcePath(id);
  return [
    `Imported ${bold(title)} as ${id}, with ${count(cases.length, "example")}.`,
    ...unread.length > 0
      ? [
        yellow(
          `Not understood, so ${
            isContest ? "a verdict may be unfair" : "generated inputs may break these"
          }:`,
        ),
        ...unread.map((text) => `  - ${oneLine(text, 300)}`),
        `Each is a comment in ${declaration}, where you can add it.`,
      ]
      : isContest
      ? []
      : [`Every constraint was understood. See how in ${declaration}`],
    ...second ? [`The second solution passes the examples, and is kept as ${shown(second)}`] : [],
    "",
    `Write ${isContest ? "your solution" : entry} in ${bold(shown(attemptPath(id, language)))}`,
    ...loopLines(id, language),
    ...isContest ? [`  Or any program:  ${KATA} judge ${id} --cmd "python3 main.py"`] : [],
    ...second || isContest || hasReference ? [] : [
      "  To have answers checked beyond the examples, add a brute_force.ts, .py, .cpp or .java.",
    ],
  ];
}

async function bringIn(
  draft: Draft,
  isContest: boolean,
  { json, lang, starter }: Options,
  second?: SecondSolution,
): Promise<void> {
  const { id, entry, unread } = draft, kata = isContest ? undefined : kataFor(draft);
  const pointer = kata && kata !== id
    ? [`The catalogue has this problem, with hints and a reference: ${KATA} start ${kata}`]
    : [];
  try {
    await store(draft, second);
  } catch (error) {
    pointer.forEach(note);
    throw error;
  }
  const language = lang
    ? await chooseLanguage(id, lang)
    : await attemptLanguage(id, languageOfFile(starter ?? ""));
  const problem = await loadProblem(id);
  startKata(problem, language);
  if (!json) {
    return print(...summary(draft, problem, language), ...pointer.flatMap((line) => ["", line]));
  }
  pointer.forEach(note);
  print(JSON.stringify({ id, entry, unread }));
}

/** Under the first of its ids that no other problem has. In a contest, `id` goes before each. */
function contestDraft(json: Json, id?: string, position: number = 1): Draft {
  if (id && batchSizeOf(json) === 1) return readContest(json, id);
  return Iterator.from(idsFor(json, position, id ? `${id}-` : ""))
    .map((own) => readContest(json, own))
    .find((draft) => !whyNotFree(draft.id) || isStored(draft))!;
}

/** Waits for one problem, or for all of one contest. It fails only if none could be imported. */
async function listen(options: Options): Promise<number> {
  const finished = Promise.withResolvers<void>(), missed: string[] = [];
  let received = 0, last: Promise<unknown> = Promise.resolve();
  async function take(json: Json): Promise<Response> {
    try {
      await bringIn(contestDraft(json, options.id, ++received), true, options);
      return new Response("Imported.\n");
    } catch (error) {
      missed.push(oneLine(String(json.name), 100));
      throw error;
    } finally {
      if (received >= batchSizeOf(json)) finished.resolve();
    }
  }
  async function receive(request: Request): Promise<Response> {
    try {
      const json = contestJson(await bodyOf(request));
      // One at a time, so that no two choose the same id.
      const response = last.then(() => take(json));
      last = response.catch(() => {});
      return await response;
    } catch (error) {
      const { message } = error as Error;
      note(`Refused a request: ${oneLine(message, 300)}`);
      return new Response(`${message}\n`, {
        status: error instanceof Refusal ? error.status : 400,
      });
    }
  }
  const server = serve(options.port, receive);
  note(
    `Listening on 127.0.0.1:${server.addr.port}. Open the problem in your browser, and click ` +
      "Competitive Companion's green plus. Ctrl-C stops.",
  );
  await finished.promise;
  await server.shutdown();
  const imported = received - missed.length;
  if (missed.length > 0) {
    note(`Imported ${imported} of ${received}. Not imported: ${missed.join("; ")}`);
  }
  return imported > 0 ? 0 : 2;
}

/** With no starter, a second solution tells the names and types, if they can be read from it. */
function statementDraft(text: string, { id, starter }: Options, second?: SecondSolution): Draft {
  const read = (file: string, source: string): Draft =>
    readStatement(text, { id, starter: source, language: languageOfFile(file)?.id });
  if (starter !== undefined) return read(starter, readText(starter, "Paste the starter"));
  try {
    if (second) return read(second.file, second.source);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  return readStatement(text, { id });
}

export async function run(file: string | undefined, options: Options): Promise<number | void> {
  const { id, starter, against, port } = options;
  if (id !== undefined) requireFreeId(id);
  if (options.listen) {
    if ((file ?? starter ?? against) === undefined) return await listen(options);
    throw new UsageError("--listen takes no file, no --starter and no --against.");
  }
  if (port !== undefined) throw new UsageError("--port goes with --listen.");
  if (starter === "-" && (file ?? "-") === "-") {
    throw new UsageError("Only one of the statement and the starter can be on standard input.");
  }
  const second = against === undefined
    ? undefined
    : { file: sourceFile(against), source: readText(against, "") };
  const text = readText(file, "Paste the statement");
  const json = looksLikeJson(text) ? contestJson(text) : contestPage(text);
  if (!json) return await bringIn(statementDraft(text, options, second), false, options, second);
  if (starter) {
    throw new UsageError("A contest problem is text in and text out, with no --starter.");
  }
  await bringIn(contestDraft({ ...json, batch: undefined }, id), true, options, second);
}
