import { toFileUrl } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { subjectOf, type SubjectRequest } from "../../actions/common/subject.ts";
import { nextHint } from "../../actions/hint.ts";
import { listKatas } from "../../actions/list.ts";
import { loadProblem } from "../../catalogue/problems.ts";
import { chooseLanguage } from "../../practice/language_choice.ts";
import { finishBackups } from "../../practice/repository.ts";
import { startKata } from "../../practice/rounds.ts";
import { standings, unfinished } from "../../practice/standing.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA } from "../../system/paths.ts";
import { hintLines } from "../hint_text.ts";
import { log, takeScreen } from "../watch/displays.ts";
import { keys } from "../watch/keys.ts";
import { Session } from "../watch/session.ts";
import { traceLatest } from "./trace.ts";

type Request = Partial<SubjectRequest> & { poll?: boolean };

const EXIT_KEYS = new Map([["q", 0], ["\x04", 0], ["\x03", 130]]); // Ctrl-D and Ctrl-C too.

/** The next kata in the list that is not passed, or just the next if all are. */
function following(id: string): string {
  const all = standings(), at = all.findIndex((kata) => kata.id === id);
  const queue = [...all.slice(at + 1), ...all.slice(0, at)];
  return (queue.find(({ state }) => state === "new" || state === "started") ?? queue[0])?.id ?? id;
}

/** Lays out the attempt if need be, and returns the request with its language settled. */
async function begin(request: SubjectRequest): Promise<SubjectRequest> {
  const language = await chooseLanguage(request.id, request.lang);
  startKata(await loadProblem(request.id), language);
  return request.cmd === undefined ? { ...request, lang: language } : request;
}

export async function command({ poll = false, ...options }: Request): Promise<number> {
  const { katas, next } = listKatas();
  const id = options.id ?? (unfinished(katas, ["started", "unchecked"]) ?? next)?.id;
  if (!id) throw new UsageError(`Nothing is unfinished or due. Name a kata: ${KATA} watch <id>`);
  // A slip in the flags, or a note about the backup, is shown before the screen is taken.
  const first = await begin({ ...options, id });
  await subjectOf(first);
  await finishBackups();

  const onScreen = Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";
  let session = new Session(first, onScreen ? takeScreen() : log, poll);
  if (onScreen) Deno.addSignalListener("SIGWINCH", () => session.show({}));

  async function press(key: string): Promise<void> {
    const { request, request: { id }, file, display } = session;
    if (key === "r") session.run();
    if (key === "s") await session.turnPage();
    if (key === "h") session.show({ panel: hintLines(nextHint(id)) });
    if (key === "t") {
      if (!file) throw new UsageError("A command cannot be traced.");
      const page = toFileUrl(await traceLatest({ ...request, id, file }));
      session.show({ panel: ["Open this in a browser, to step through your code:", `  ${page}`] });
    }
    if (key !== "n") return;
    if ((options.cmd ?? options.against) !== undefined) {
      throw new UsageError("--cmd and --against name one kata's files. Quit to move to another.");
    }
    const next = await begin({ ...options, id: following(id) });
    await session.close();
    session = new Session(next, display, poll);
  }

  for await (const key of keys()) {
    if (EXIT_KEYS.has(key)) {
      await session.close();
      return EXIT_KEYS.get(key)!;
    }
    await press(key).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      session.show({ panel: printable(error.message).split("\n") });
    });
  }
  return await new Promise(() => {}); // No keys can come any more, so watch until a signal does.
}
