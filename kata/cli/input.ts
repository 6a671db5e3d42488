/** Reads the input of `solve`, `explain` and `import`. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { breach } from "@shared/authoring/declaration/limits.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { parsed } from "../catalogue/case_files.ts";
import { UsageError } from "../system/errors.ts";
import { statOf } from "../system/files.ts";
import { shown, userPath } from "../system/paths.ts";
import { note } from "../system/terminal.ts";

const CAP_BYTES = 64 * 2 ** 20;

function tooLarge(source: string): UsageError {
  return new UsageError(`${source} is larger than the cap of 64 MiB.`);
}

function readAll(reader: { readSync(into: Uint8Array): number | null }, source: string): string {
  // Pages that are never written take no memory.
  const bytes = new Uint8Array(CAP_BYTES + 1);
  let length = 0;
  for (let read; (read = reader.readSync(bytes.subarray(length))) !== null;) {
    length += read;
    if (length > CAP_BYTES) throw tooLarge(source);
  }
  return decode(bytes.subarray(0, length));
}

function readFile(path: string): string {
  const info = statOf(path);
  if (!info) throw new UsageError(`There is no file ${shown(path)}.`);
  if (info.isDirectory) throw new UsageError(`${shown(path)} is a folder, not an input file.`);
  if (info.size > CAP_BYTES) throw tooLarge(shown(path));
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

/** The arguments in a file, or on standard input. Past the statement's limits, it adds a note. */
export function readInput(problem: Problem, file: string = "-"): Input {
  const source = file === "-" ? "standard input" : shown(userPath(file));
  const args = parsed(problem, readText(file, "Type the input"), source);
  const beyond = breach(problem, args);
  if (beyond) note(`This input is outside the original limits: ${beyond}.`);
  return args;
}
