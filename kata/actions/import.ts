/** Turns a statement or a contest problem into a folder of `practice/`, and starts it. */
import { selfReference } from "@shared/authoring/call.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { loadProblem } from "../catalogue/problems.ts";
import {
  batchSizeOf,
  contestJson,
  idsFor,
  type Json,
  looksLikeJson,
  readContest,
} from "../importer/contest/contest.ts";
import { bodyOf, Refusal, serve } from "../importer/contest/listen.ts";
import { contestPage } from "../importer/contest/pasted.ts";
import type { Draft, SourceFile } from "../importer/draft.ts";
import { readStatement } from "../importer/statement.ts";
import { isStored, kataFor, requireFreeId, store, whyNotFree } from "../importer/store.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { languageOfFile } from "../languages/languages.ts";
import { attemptLanguage, chooseLanguage } from "../practice/language_choice.ts";
import { notice } from "../practice/notices.ts";
import { bruteForcePath } from "../practice/places.ts";
import { startKata } from "../practice/rounds.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, practicePath } from "../system/paths.ts";

export interface ImportOptions {
  id?: string;
  lang?: LanguageInfo;
  /** The editor's empty function or class. Its `file` may be "". */
  starter?: SourceFile;
  /** A right solution, whose answers count as the expected ones. */
  against?: SourceFile;
}

export interface Imported extends Pick<Draft, "id" | "title" | "entry" | "unread" | "isContest"> {
  examples: number;
  language: LanguageInfo;
  /** The path of the second solution's copy. */
  second?: string;
  /** Whether only a second solution could tell the answers to generated inputs. */
  needsSecond: boolean;
  /** The catalogue's kata for the same problem. */
  kata?: string;
}

async function bringIn(draft: Draft, { lang, starter, against }: ImportOptions): Promise<Imported> {
  const { id, title, entry, unread, isContest } = draft;
  const kata = isContest ? undefined : kataFor(draft);
  await store(draft, against).catch((error) => {
    if (kata && kata !== id) error.message += `\nThe catalogue has it: ${KATA} start ${kata}`;
    throw error;
  });
  try {
    const language = lang
      ? await chooseLanguage(id, lang)
      : await attemptLanguage(id, languageOfFile(starter?.file ?? ""));
    const problem = await loadProblem(id), second = bruteForcePath(id);
    startKata(problem, language);
    return {
      ...{ id, title, entry, unread, isContest, second, kata, language },
      examples: draft.cases.length,
      needsSecond: !second && !isContest && !selfReference(problem.signature),
    };
  } catch (error) {
    // `store` made this folder just now, so it holds no work of the learner's.
    await Deno.remove(practicePath(id), { recursive: true });
    throw error;
  }
}

/** Under the first of its ids that no other problem has. In a contest, `id` goes before each. */
function contestDraft(json: Json, id?: string, position: number = 1): Draft {
  if (id && batchSizeOf(json) === 1) return readContest(json, id);
  return Iterator.from(idsFor(json, position, id ? `${id}-` : ""))
    .map((own) => readContest(json, own))
    .find((draft) => !whyNotFree(draft.id) || isStored(draft))!;
}

/** With no starter, a second solution tells the names and types, if they can be read from it. */
function statementDraft(text: string, { id, starter, against }: ImportOptions): Draft {
  const read = ({ file, source }: SourceFile): Draft =>
    readStatement(text, { id, starter: source, language: languageOfFile(file)?.id });
  if (starter) return read(starter);
  try {
    if (against) return read(against);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  return readStatement(text, { id });
}

/** `text` is a pasted page, or Competitive Companion's JSON. A refusal is a `UsageError`. */
export async function importProblem(text: string, options: ImportOptions = {}): Promise<Imported> {
  if (options.id !== undefined) requireFreeId(options.id);
  const json = looksLikeJson(text) ? contestJson(text) : contestPage(text);
  if (!json) return await bringIn(statementDraft(text, options), options);
  if (options.starter) {
    throw new UsageError("A contest problem is text in and text out, with no --starter.");
  }
  return await bringIn(contestDraft({ ...json, batch: undefined }, options.id), options);
}

/**
 * Waits for Competitive Companion to send one problem, or all the problems of one contest. Returns
 * how many it imported.
 */
export async function listenForContest(
  options: ImportOptions & { port?: number },
  onImported: (problem: Imported) => Promise<void>,
): Promise<number> {
  if (options.id !== undefined) requireFreeId(options.id);
  const finished = Promise.withResolvers<void>(), missed: string[] = [];
  let received = 0, last: Promise<unknown> = Promise.resolve();
  async function take(json: Json): Promise<void> {
    try {
      await onImported(await bringIn(contestDraft(json, options.id, ++received), options));
    } catch (error) {
      missed.push(oneLine(String(json.name), 100));
      throw error;
    } finally {
      if (received >= batchSizeOf(json)) finished.resolve();
    }
  }
  const server = serve(options.port, async (request) => {
    try {
      const json = contestJson(await bodyOf(request));
      // One at a time, so that no two choose the same id.
      await (last = last.catch(() => {}).then(() => take(json)));
      return new Response("Imported.\n");
    } catch (error) {
      const { message } = error as Error, status = error instanceof Refusal ? error.status : 400;
      notice(`Refused a request: ${oneLine(message, 300)}`);
      return new Response(`${message}\n`, { status });
    }
  });
  notice(
    `Listening on 127.0.0.1:${server.addr.port}. Open the problem in your browser, and click ` +
      "Competitive Companion's green plus. Ctrl-C stops.",
  );
  await finished.promise;
  await server.shutdown();
  const imported = received - missed.length;
  if (missed.length > 0) {
    notice(`Imported ${imported} of ${received}. Not imported: ${missed.join("; ")}`);
  }
  return imported;
}
