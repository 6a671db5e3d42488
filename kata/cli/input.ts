/** Reads what a user gives as `[input]`: a file, standard input, or the text itself. */
import { decode } from "@shared/authoring/text/text.ts";
import type { InputChoice, InputText } from "../actions/common/chosen_input.ts";
import { UsageError } from "../system/errors.ts";
import { statOf } from "../system/files.ts";
import { shown, userPath } from "../system/paths.ts";
import { note } from "../system/terminal.ts";

const CAP_BYTES = 64 * 2 ** 20;

function readAll(reader: { readSync(into: Uint8Array): number | null }, source: string): string {
  // Pages that are never written take no memory.
  const bytes = new Uint8Array(CAP_BYTES + 1);
  let length = 0;
  for (let read; (read = reader.readSync(bytes.subarray(length))) !== null;) {
    length += read;
    if (length > CAP_BYTES) throw new UsageError(`${source} is larger than the cap of 64 MiB.`);
  }
  return decode(bytes.subarray(0, length));
}

function readFile(path: string): string {
  const info = statOf(path);
  if (!info) throw new UsageError(`There is no file ${shown(path)}.`);
  if (info.isDirectory) throw new UsageError(`${shown(path)} is a folder, not an input file.`);
  using file = Deno.openSync(path);
  return readAll(file, shown(path));
}

/** A file, or standard input. `request` starts the note that a terminal gets: "Type the input". */
export function readText(file: string = "-", request: string): string {
  if (file !== "-") return readFile(userPath(file));
  if (Deno.stdin.isTerminal()) {
    note(`${request}, and end it with ${Deno.build.os === "windows" ? "Ctrl-Z" : "Ctrl-D"}.`);
  }
  return readAll(Deno.stdin, "standard input");
}

/** A word with a slash or a file ending, which no input has outside quotes or brackets. */
const LOOKS_LIKE_A_PATH = /^[^"'[=\n]*([/\\]|\.[a-z]\w*$)/i;

function namesAFile(typed: string): boolean {
  try {
    return LOOKS_LIKE_A_PATH.test(typed) || (typed !== "" && statOf(userPath(typed)) !== undefined);
  } catch {
    return false; // It is too long for a file's name, or has a character that none may have.
  }
}

export function inputText(typed: string = "-"): InputText {
  if (typed !== "-" && !namesAFile(typed)) return { text: typed, isInline: true };
  const source = typed === "-" ? "standard input" : shown(userPath(typed));
  return { text: readText(typed, "Type the input"), source };
}

/** From a verb's `[input]` and `--case`. With neither, standard input is read. */
export function inputChoice(typed: string | undefined, caseName: string | undefined): InputChoice {
  if (caseName === undefined) return inputText(typed);
  if (typed === undefined) return { case: caseName };
  throw new UsageError("Give an input or --case, not both.");
}
