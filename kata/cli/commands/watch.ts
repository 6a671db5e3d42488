import { printable } from "@shared/authoring/text/text.ts";
import { subjectOf, type SubjectOptions } from "../../actions/common/subject.ts";
import { nextHint } from "../../actions/hint.ts";
import { listKatas } from "../../actions/list.ts";
import { statement } from "../../actions/statement.ts";
import { loadProblem } from "../../catalogue/problems.ts";
import { chooseLanguage } from "../../practice/language_choice.ts";
import { onNotice } from "../../practice/notices.ts";
import { finishBackups } from "../../practice/repository.ts";
import { startKata } from "../../practice/rounds.ts";
import { hasEverPassed, standings, unfinished } from "../../practice/standing.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA } from "../../system/paths.ts";
import { hintLines } from "../hint_text.ts";
import { markdown } from "../layout.ts";
import { Log, Screen } from "../watch/displays.ts";
import { keys } from "../watch/keys.ts";
import { watchedFiles, watchSaves } from "../watch/saves.ts";
import { Session } from "../watch/session.ts";

const CTRL_C = "\x03", CTRL_D = "\x04";

/** The next kata in the list that is not passed, or just the next if all are. */
function following(id: string): string {
  const all = standings(), at = all.findIndex((kata) => kata.id === id);
  const others = [...all.slice(at + 1), ...all.slice(0, at)];
  return (others.find(({ state }) => state === "new" || state === "started") ?? others[0] ??
    all[at]).id;
}

function passedSoFar(): string {
  const all = standings();
  return `${all.filter(hasEverPassed).length} of ${all.length} katas passed`;
}

/** Lays out the attempt if need be, and returns the options with its language settled. */
async function begin(id: string, options: SubjectOptions): Promise<SubjectOptions> {
  const language = await chooseLanguage(id, options.lang);
  startKata(await loadProblem(id), language);
  return options.cmd === undefined ? { ...options, lang: language } : options;
}

export async function run(
  chosen: string | undefined,
  { poll = false, ...options }: SubjectOptions & { poll?: boolean },
): Promise<number> {
  const { katas, next } = listKatas();
  let id = chosen ?? (unfinished(katas, ["started", "unchecked"]) ?? next)?.id;
  if (id === undefined) {
    throw new UsageError(`Nothing is unfinished or due. Name a kata: ${KATA} watch <id>`);
  }
  // A slip in the flags, or a note about the backup, is shown before the screen is taken.
  await subjectOf(id, undefined, await begin(id, options));
  await finishBackups();

  let summary = passedSoFar(), panel: string[] = [], fitted = 0, readingStatement = false;
  const onScreen = Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";
  const display = onScreen ? new Screen(() => summary) : new Log();
  let session: Session | undefined, stopWatching = (): void => {};

  function draw(): void {
    if (!session) return;
    const { state } = session;
    if (state.judged?.pass) summary = passedSoFar();
    if (state.statement) [panel, readingStatement] = [markdown(state.statement), true];
    state.statement = undefined;
    fitted = display.draw(session, panel);
  }

  function show(lines: string[], isStatement: boolean = false): void {
    [panel, readingStatement] = [lines, isStatement];
    draw();
  }

  function rerun(): void {
    [panel, readingStatement] = [[], false];
    session!.run();
  }

  async function open(next: string): Promise<void> {
    stopWatching();
    await session?.close();
    const settled = await begin(id = next, options);
    session = new Session(next, settled, draw);
    stopWatching = watchSaves(() => watchedFiles(next, settled), poll, rerun);
    rerun();
  }

  async function press(key: string): Promise<void> {
    if (key === "r") rerun();
    if (key === "t") show(await session!.trace());
    if (key === "h") show(hintLines(nextHint(id!)));
    if (key === "n" && (options.cmd ?? options.against) !== undefined) {
      show(["--cmd and --against name the files of one kata. Quit to move to another."]);
    } else if (key === "n") await open(following(id!));
    if (key === "s" && readingStatement) show(panel.slice(fitted), panel.length > fitted);
    else if (key === "s") show(markdown(await statement(id!, session!.options.lang)), true);
  }

  await open(id);
  if (onScreen) {
    Deno.addSignalListener("SIGWINCH", draw);
    onNotice((text) => session?.note(text));
  }
  for await (const key of keys()) {
    if (key === CTRL_C || key === "q" || key === CTRL_D) {
      stopWatching();
      await session!.close();
      return key === CTRL_C ? 130 : 0;
    }
    await press(key).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      show(printable(error.message).split("\n"));
    });
  }
  return await new Promise(() => {}); // No keys can come any more, so watch until a signal does.
}
