/** Notices when a file is saved. */
import { dirname, extname } from "@std/path";
import { attemptFiles, libraryFiles } from "../../practice/own_files.ts";
import { attemptPath, isPartOfProblem } from "../../practice/places.ts";
import { filesNamed } from "../../runners/command_line.ts";
import { entriesOf, filesUnder, textOf } from "../../system/files.ts";
import { practicePath, USER_FOLDER, userPath } from "../../system/paths.ts";
import type { SubjectRequest } from "../../actions/common/subject.ts";

const POLL_MS = 100, SAFETY_POLL_MS = 1000;
/** An editor may empty a file and then fill it. */
const SETTLE_MS = 4;

/** Up to this size a file is read too, since some drives keep times only to the second. */
const READ_BYTES = 100_000;
/** What a run itself may write. Taking that for a save would start runs without end. */
const OUTPUT = /^(|\.(a|class|d|dll|exe|hi|jar|log|o|obj|out|pdb|pyc|so|tmp|txt))$/;

const isSource = (file: string): boolean => !OUTPUT.test(extname(file));

/** A command of one step may name a compiled program. One of several may compile it too. */
function commandFiles(command: string): string[] {
  return filesNamed(command, USER_FOLDER).filter((file) => isSource(file) || !/[;&]/.test(command));
}

/** All that a verdict or a test of the learner's depends on. */
export function watchedFiles({ id, lang, cmd, against }: SubjectRequest): string[] {
  const problem = entriesOf(practicePath(id)).filter(({ name }) => isPartOfProblem(name));
  return [
    attemptPath(id, lang),
    ...[...attemptFiles(id), ...libraryFiles()].filter(isSource),
    ...problem.map(({ name }) => practicePath(id, name)),
    ...filesUnder(practicePath(id, "cases")).filter((file) => extname(file) !== ".ts"),
    ...(cmd === undefined ? [] : commandFiles(cmd)),
    ...(against === undefined ? [] : [userPath(against)]),
  ];
}

/** Nothing for what is missing, or is no file that can be read. */
function fingerprint(file: string): string | undefined {
  try {
    const { isFile, mtime, size } = Deno.statSync(file);
    if (isFile) return `${file} ${mtime?.getTime()} ${size > READ_BYTES ? size : textOf(file)}`;
  } catch { /* As if it were missing. */ }
}

/** Calls back after each save of any of the files. Returns a function that stops watching. */
export function watchSaves(files: () => string[], poll: boolean, onSave: () => void): () => void {
  const fingerprints = (): string[] => files().flatMap((file) => fingerprint(file) ?? []);
  let last = fingerprints(), settling: ReturnType<typeof setTimeout> | undefined;

  /** A file that is missing just after an event is probably in the middle of a rename. */
  function look(afterEvent: boolean): void {
    const now = fingerprints();
    if (now.join() === last.join() || (now.length < last.length && afterEvent)) return;
    last = now;
    onSave();
  }

  // The folder, not the file: an editor that saves by renaming makes a new file each time.
  let watcher: Deno.FsWatcher | undefined;
  try {
    const folders = files().filter(fingerprint).map((file) => dirname(Deno.realPathSync(file)));
    if (!poll) watcher = Deno.watchFs([...new Set(folders)], { recursive: false });
  } catch { /* The system has no watches left, so poll. */ }
  (async (): Promise<void> => {
    for await (const { kind } of watcher ?? []) {
      if (kind === "access") continue;
      clearTimeout(settling);
      settling = setTimeout(look, SETTLE_MS, true);
    }
  })().catch(() => {});
  // No events come from a folder that is new, or that was replaced.
  const timer = setInterval(look, watcher ? SAFETY_POLL_MS : POLL_MS, false);

  return () => {
    clearInterval(timer);
    clearTimeout(settling);
    watcher?.close();
  };
}
