/** Reads and writes the files that the page edits: an attempt's solution and its tests. */
import { Buffer } from "node:buffer";
import { checkedId } from "../catalogue/problems.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { create, isLink, replace, statOf } from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";
import { difference } from "./difference.ts";
import type { Kata } from "./protocol.ts";

const MOST_KB = 500;
const EDITABLE = LANGUAGES.flatMap(({ solutionFile, testFile }) =>
  [solutionFile, testFile ?? []].flat()
);

export interface FileEdit {
  name: string;
  /** The file's text when the page last knew it. */
  base: string;
  text: string;
}

async function pathOf({ id }: Kata, name: string): Promise<string> {
  if (!EDITABLE.includes(name)) throw new UsageError("That is not a file of an attempt.");
  const path = practicePath(await checkedId(id), name);
  if (!isLink(path)) return path;
  throw new UsageError(`${shown(path)} is a link, so edit it in your own editor.`);
}

function requireSmall(path: string, bytes: number): void {
  if (bytes <= 1000 * MOST_KB) return;
  throw new UsageError(`${shown(path)} would be over the page's limit of ${MOST_KB} kB.`);
}

/** A file that is missing is empty. */
function read(path: string): string {
  const info = statOf(path);
  if (!info) return "";
  if (!info.isFile) throw new UsageError(`${shown(path)} is not a plain file.`);
  requireSmall(path, info.size);
  const bytes = Deno.readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${shown(path)} is not UTF-8. Save it as that to edit it here.`);
  }
}

/**
 * Saves the page's text, unless the file has changed since `base`, and returns what the file then
 * holds. The page sees only line feeds. Old lines keep their ends, and new ones get the first line's.
 */
export async function syncFile(kata: Kata, { name, base, text }: FileEdit): Promise<string> {
  const path = await pathOf(kata, name);
  const stored = read(path), current = stored.replace(/\r\n?/g, "\n");
  if (text === base || current !== base) return current;
  const { from, to, insert } = difference(current, text), old = stored.match(/\r\n|[^]/g) ?? [];
  const added = insert.replaceAll("\n", stored.match(/\r?\n/)?.[0] ?? "\n");
  const edited = old.toSpliced(from, to - from, added).join("");
  requireSmall(path, Buffer.byteLength(edited));
  replace(path, edited);
  return text;
}

/** Keeps a version that is about to be replaced beside the file, and returns the copy's path. */
export async function keepVersion(kata: Kata, edit: Omit<FileEdit, "base">): Promise<string> {
  const path = await pathOf(kata, edit.name);
  requireSmall(path, Buffer.byteLength(edit.text));
  let number = 1;
  while (!create(`${path}.conflict-${number}`, edit.text)) number++;
  return shown(`${path}.conflict-${number}`);
}
