import { InputError, quoted } from "./text/input_error.ts";
import { count } from "./text/text.ts";

const NEXT_LINE = /\S[^\r\n]*/g;

/**
 * Reads a contest-style input line by line. Blank lines are skipped, and any kind of space
 * separates values. Each `what` completes "wanted …" in an error.
 *
 * @example
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 * import { Scanner } from "@shared/authoring/scanner.ts";
 *
 * const scanner = new Scanner("\r\n2\t7\r\nmore");
 * const pair = scanner.values(2, "a pair").map((word) => scanner.integer(word, "a digit", 0, 9));
 * assertEquals(pair, [2, 7]);
 * assertThrows(() => scanner.end(), Error, 'line 3: found "more"');
 * ```
 */
export class Scanner {
  readonly #text: string;
  #lineStart = 0;
  #lineEnd = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next line that is not blank, trimmed. */
  line(what: string): string {
    const line = this.#next();
    if (line === undefined) throw this.error("the end of the input", what);
    return line;
  }

  /** The next line, which must hold exactly this many values. */
  values(length: number, what: string): string[] {
    const values = this.line(what).split(/\s+/, length + 1);
    if (values.length === length) return values;
    const found = values.length > length
      ? `an extra ${quoted(values[length])}`
      : count(values.length, "value");
    throw this.error(found, `${what} (${count(length, "value")} on this line)`);
  }

  /** Checks that a value from the current line is a whole number in a range. */
  integer(value: string, what: string, min: number, max: number): number {
    const number = /^-?\d+$/.test(value) ? Number(value) + 0 : NaN;
    if (number >= min && number <= max) return number;
    throw this.error(quoted(value), `${what}, a whole number from ${min} to ${max}`);
  }

  /** Checks that a value from the current line is a word of letters a-z. */
  word(value: string, what: string, longest: number): string {
    if (value.length <= longest && /^[a-z]+$/.test(value)) return value;
    throw this.error(quoted(value), `${what} of 1 to ${longest} letters a-z`);
  }

  /** Checks that nothing is left over. */
  end(): void {
    const line = this.#next();
    if (line !== undefined) throw this.error(quoted(line), "the end of the input");
  }

  /** An error on the current line. */
  error(found: string, wanted: string): InputError {
    return new InputError(this.#text, this.#lineStart, found, wanted);
  }

  #next(): string | undefined {
    NEXT_LINE.lastIndex = this.#lineEnd;
    const match = NEXT_LINE.exec(this.#text);
    if (match === null) return undefined;
    this.#lineStart = match.index;
    this.#lineEnd = NEXT_LINE.lastIndex;
    return match[0].trimEnd();
  }
}
