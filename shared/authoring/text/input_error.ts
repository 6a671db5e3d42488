import { oneLine } from "./text.ts";

/** An input that a parser refuses. The message has the line, what was found and what was wanted. */
export class InputError extends Error {
  override name = "InputError";
  readonly line: number;

  constructor(line: number, found: string, wanted: string) {
    super(`line ${line}: found ${found}, wanted ${wanted}`);
    this.line = line;
  }
}

/** Builds the error for a position in a text. Lines are counted only now, to keep reading fast. */
export function errorAt(text: string, position: number, found: string, wanted: string): InputError {
  let line = 1;
  for (let i = 0; i < position; i++) {
    const code = text.charCodeAt(i);
    if (code === 10 || (code === 13 && text.charCodeAt(i + 1) !== 10)) line++;
  }
  return new InputError(line, found, wanted);
}

/** A piece of the input, safe and short enough for a message. */
export function quoted(piece: string): string {
  return `"${oneLine(piece, 30)}"`;
}
