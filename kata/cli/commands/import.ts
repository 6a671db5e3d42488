import { count, oneLine } from "@shared/authoring/text.ts";
import {
  batchSizeOf,
  contestJson,
  looksLikeJson,
  readContest,
} from "../../importer/contest/contest.ts";
import type { Draft } from "../../importer/draft.ts";
import { bodyOf, Refusal, serve } from "../../importer/contest/listen.ts";
import { readStatement } from "../../importer/statement.ts";
import { requireFreeId, store } from "../../importer/store.ts";
import { loadProblem } from "../../catalogue/problems.ts";
import type { Language, LanguageInfo } from "../../languages/language.ts";
import { chooseLanguage } from "../../practice/language_choice.ts";
import { attemptPath } from "../../practice/places.ts";
import { startKata } from "../../practice/rounds.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, practicePath, shown } from "../../system/paths.ts";
import { bold, note, print, yellow } from "../../system/terminal.ts";
import { loopLines } from "../attempt_text.ts";
import { readText } from "../input.ts";

interface Options {
  id?: string;
  starter?: string;
  lang?: LanguageInfo;
  listen?: boolean;
  port?: number;
  json?: boolean;
}

function summary(
  { id, title, entry, cases, unread }: Draft,
  isContest: boolean,
  language: Language,
): string[] {
  const declaration = shown(practicePath(id, "problem.ts"));
  return [
    `Imported ${bold(title)} as ${id}, with ${count(cases.length, "example")}.`,
    ...unread.length > 0
      ? [
        yellow("Not understood, so generated inputs may break these:"),
        ...unread.map((text) => `  - ${text}`),
        `Each is a comment in ${declaration}, where you can add it.`,
      ]
      : isContest
      ? []
      : [`Every constraint was understood. See how in ${declaration}`],
    "",
    `Write ${entry} in ${bold(shown(attemptPath(id, language)))}`,
    ...loopLines(id, language),
    isContest
      ? `  Or any program:  ${KATA} judge ${id} --cmd "python3 main.py"`
      : `  To have answers checked beyond the examples, add a brute_force.ts beside it.`,
  ];
}

async function bringIn(draft: Draft, isContest: boolean, { json, lang }: Options): Promise<void> {
  const { id, entry, unread } = draft;
  await store(draft);
  const language = await chooseLanguage(id, lang);
  startKata(await loadProblem(id), language);
  print(...json ? [JSON.stringify({ id, entry, unread })] : summary(draft, isContest, language));
}

/** Waits for one problem, or for all of one contest. With several, --id goes before each own id. */
async function listen(options: Options): Promise<number> {
  const finished = Promise.withResolvers<void>();
  let received = 0, code = 0;
  async function receive(request: Request): Promise<Response> {
    const json = contestJson(await bodyOf(request)), size = batchSizeOf(json);
    try {
      const id = options.id && size > 1 ? `${options.id}-${readContest(json).id}` : options.id;
      await bringIn(readContest(json, id), true, options);
    } catch (error) {
      code = 2;
      throw error;
    } finally {
      if (++received >= size) finished.resolve();
    }
    return new Response("Imported.\n");
  }
  const server = serve(options.port, (request) =>
    receive(request).catch((error) => {
      note(`Refused a request: ${oneLine(error.message, 300)}`);
      return new Response(`${error.message}\n`, {
        status: error instanceof Refusal ? error.status : 400,
      });
    }));
  note(
    `Listening on 127.0.0.1:${server.addr.port}. Open the problem in your browser, and click ` +
      "Competitive Companion's green plus. Ctrl-C stops.",
  );
  await finished.promise;
  await server.shutdown();
  return code;
}

export async function run(file: string | undefined, options: Options): Promise<number | void> {
  const { id, starter, port } = options;
  if (id !== undefined) requireFreeId(id);
  if (options.listen) {
    if (file === undefined && starter === undefined) return await listen(options);
    throw new UsageError("--listen takes no file and no --starter.");
  }
  if (port !== undefined) throw new UsageError("--port goes with --listen.");
  if (starter === "-" && (file ?? "-") === "-") {
    throw new UsageError("Only one of the statement and the starter can be on standard input.");
  }
  const code = starter === undefined ? undefined : readText(starter, "Paste the starter");
  const text = readText(file, "Paste the statement");
  if (!looksLikeJson(text)) {
    return await bringIn(readStatement(text, { id, starter: code }), false, options);
  }
  if (starter) {
    throw new UsageError("A contest problem is text in and text out, with no --starter.");
  }
  await bringIn(readContest(contestJson(text), id), true, options);
}
