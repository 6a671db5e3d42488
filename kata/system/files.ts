/** File operations that the tool needs again and again. */
import { basename, dirname, join } from "@std/path";

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) {
      return undefined;
    }
    throw error;
  }
}

export function statOf(path: string): Deno.FileInfo | undefined {
  return unlessMissing(() => Deno.statSync(path));
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

export function isLink(path: string): boolean {
  return unlessMissing(() => Deno.lstatSync(path))?.isSymlink ?? false;
}

export function textOf(path: string): string | undefined {
  return unlessMissing(() => Deno.readTextFileSync(path));
}

/** A folder's entries by name, or none if it is missing. */
export function entriesOf(folder: string): Deno.DirEntry[] {
  const entries = unlessMissing(() => [...Deno.readDirSync(folder)]) ?? [];
  return entries.sort((a, b) => a.name < b.name ? -1 : 1);
}

/** The paths of a folder's plain files with this ending. Links are left out. */
export function filesIn(folder: string, ending: string): string[] {
  return entriesOf(folder).filter((entry) => entry.isFile && entry.name.endsWith(ending))
    .map((entry) => join(folder, entry.name));
}

/** Every plain file under a folder, in order. Links are left out, and not followed. */
export function filesUnder(folder: string): string[] {
  return entriesOf(folder).flatMap(({ name, isFile, isDirectory }) =>
    isDirectory ? filesUnder(join(folder, name)) : isFile ? [join(folder, name)] : []
  );
}

/** The pauses between tries, in ms. On Windows, a virus scanner or an indexer holds a new file. */
const PAUSES = Deno.build.os === "windows" ? [10, 20, 40, 80, 150, 300, 600, 800] : [];

/** Renames a file or a folder, and waits for a program that holds it for a moment. */
export function rename(from: string, to: string, pauses: number[] = PAUSES): void {
  try {
    Deno.renameSync(from, to);
  } catch (error) {
    // Windows' codes for "access denied", "sharing violation" and "lock violation".
    if (pauses.length === 0 || !/\(os error (5|32|33)\)/.test(String(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses[0]);
    rename(from, to, pauses.slice(1));
  }
}

/** Fills a hidden file or folder beside `path`, and gives it that name once it is whole. */
function throughDraft(path: string, fill: (draft: string) => void): void {
  const draft = join(dirname(path), `.${basename(path)}.${crypto.randomUUID()}.tmp`);
  Deno.mkdirSync(dirname(path), { recursive: true });
  try {
    fill(draft);
    rename(draft, path);
  } catch (error) {
    unlessMissing(() => Deno.removeSync(draft, { recursive: true }));
    throw error;
  }
}

function writeToDisk(path: string, content: string | Uint8Array): void {
  using file = Deno.openSync(path, { write: true, createNew: true });
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
  file.syncSync();
}

/** Writes a file whole or not at all: a reader, a crash or a full disk finds the old or the new. */
export function replace(path: string, content: string | Uint8Array): void {
  throughDraft(path, (draft) => writeToDisk(draft, content));
}

const exists = (path: string): boolean => unlessMissing(() => Deno.lstatSync(path)) !== undefined;

/** Writes a file whole, only if the name is free, and says whether it did. */
export function create(path: string, content: string | Uint8Array): boolean {
  if (exists(path)) return false;
  try {
    throughDraft(path, (draft) => {
      writeToDisk(draft, content);
      Deno.openSync(path, { write: true, createNew: true }).close(); // Only one writer gets the name.
    });
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists && exists(path)) return false;
    throw error;
  }
}

/** Copies a file or a folder whole, if the name is free. Links stay links. */
export function copy(from: string, to: string): void {
  const { cpSync } = process.getBuiltinModule("node:fs");
  const options = { recursive: true, verbatimSymlinks: true };
  if (!exists(to)) throughDraft(to, (draft) => cpSync(from, draft, options));
}
