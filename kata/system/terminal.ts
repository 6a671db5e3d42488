/** Results go to standard output, and notes and progress to standard error. */
import { exit } from "./exit.ts";

export const useColour = Deno.stdout.isTerminal() && !Deno.noColor &&
  Deno.env.get("TERM") !== "dumb";
const showProgress = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";

/** By its escape codes, since `node:util` would cost every command 10 ms to load. */
const style = (on: number, off: number) => (text: string): string =>
  useColour ? `\x1b[${on}m${text}\x1b[${off}m` : text;
export const bold = style(1, 22), dim = style(2, 22), yellow = style(33, 39);
export const red = (text: string): string => bold(style(31, 39)(text));
export const green = (text: string): string => bold(style(32, 39)(text));

export function write(stream: typeof Deno.stdout | typeof Deno.stderr, text: string): void {
  const bytes = new TextEncoder().encode(text);
  try {
    for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
    exit(141); // The reader has gone, as with `| head`.
  }
}

export function screenSize(): { columns: number; rows: number } {
  const size = Deno.stdout.isTerminal() ? Deno.consoleSize() : undefined;
  return { columns: Math.max(30, size?.columns || 100), rows: Math.max(6, size?.rows || 40) };
}

let progressAt = 0;

/** One line that the next output wipes. Only a terminal gets it. */
export function progress(text: string): void {
  if (!showProgress || Date.now() - progressAt < 80) return;
  progressAt = Date.now();
  write(Deno.stderr, `\r${text.slice(0, screenSize().columns - 1)}\x1b[K`);
}

function wipeProgress(): void {
  if (progressAt > 0) write(Deno.stderr, "\r\x1b[K");
  progressAt = 0;
}

/** Lines of text. They may be nested, and one that is false or missing is left out. */
export type Lines = string | false | null | undefined | Lines[];

export function flattened(lines: Lines): string[] {
  if (Array.isArray(lines)) return lines.flatMap(flattened);
  return typeof lines === "string" ? [lines] : [];
}

export function print(...lines: Lines[]): void {
  wipeProgress();
  write(Deno.stdout, flattened(lines).map((line) => `${line}\n`).join(""));
}

export function note(text: string): void {
  wipeProgress();
  write(Deno.stderr, `note: ${text}\n`);
}
