import { oneLine } from "./text.ts";

/** An input that a parser refuses. The message has the line, what was found and what was wanted. */
export class InputError extends Error {
  override name = "InputError";
  readonly line: number;

  constructor(text: string, position: number, found: string, wanted: string) {
    // Lines are counted only now, to keep reading fast.
    const line = text.slice(0, position).split(/\r\n?|\n/).length;
    super(`line ${line}: found ${found}, wanted ${wanted}`);
    this.line = line;
  }
}

/** A piece of the input, safe and short enough for a message. */
export function quoted(piece: string): string {
  return `"${oneLine(piece, 30)}"`;
}
