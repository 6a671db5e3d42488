import { InputError, quoted } from "./input_error.ts";
import { type Shape, writtenShape } from "../declaration/shape.ts";

const STRING = /"[^"\r\n]*"|'[^'\r\n]*'|[“”][^“”\r\n]*[“”]|[‘’][^‘’\r\n]*[‘’]/y;
const ESCAPED_STRING = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/y;
const BARE_VALUE = /[^\s,[\]]+/y;
/** Not `000` or `025`, which are what is left of `2,000` or `1,025`. */
const WHOLE = /^-?(?!0\d\d$)\d+$/, REAL = /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Python's words too, since programs in it print them. */
const WORDS = new Map([["true", true], ["false", false], ["null", null], ["none", null]]);
const DEEPEST = 20;

export interface ValueOptions {
  /** What is wanted, so that anything else is refused where it stands. */
  shape?: Shape;
  /** Whether a number may have a point or an exponent. Where none can, `1.000` is ambiguous. */
  reals?: boolean;
  /** A list may come without its brackets. It then runs to the end of the text. */
  bare?: boolean;
}

/** The shape of an item, or nothing if this shape is not a list. */
function partOf(shape: Shape, index: number): Shape | undefined {
  const written = writtenShape(shape);
  if (typeof written === "string") return undefined;
  return "list" in written ? written.list : written.tuple[index] ?? "void";
}

function wantedFor(shape: Shape | undefined, reals: boolean): string {
  const number = reals ? "a number" : "a whole number", text = "text in matching quotes";
  if (shape === undefined) return `${number}, a list in [ ], or ${text}`;
  if (writtenShape(shape) === "number") return number;
  return partOf(shape, 0) ? "a list in [ ]" : shape === "boolean" ? "true or false" : text;
}

/**
 * Reads LeetCode-style arguments: JSON, or a paste such as `Input: stones = [0, 1]` with any
 * kind of quotes.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { LiteralReader } from "@shared/authoring/text/literal_reader.ts";
 *
 * const reader = new LiteralReader("Input: words = ['ab', “c”], limit = 3");
 * reader.argument("words");
 * assertEquals(reader.value(), ["ab", "c"]);
 * reader.argument("limit");
 * assertEquals(reader.value({ shape: "number" }), 3);
 * reader.end();
 * ```
 */
export class LiteralReader {
  readonly #text: string;
  #position = 0;
  #tokenStart = 0;
  /** Where each argument's value starts. */
  readonly #starts: number[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  /** Moves to the next argument, past the comma and the `name =` that it may have. */
  argument(name: string, ...aliases: string[]): void {
    this.#take(this.#starts.length === 0 ? /input\b\s*:?/iy : /,/y);
    const names = [name, ...aliases].join("|").replaceAll("$", "\\$");
    this.#take(new RegExp(`(?:${names})\\s*[=:]`, "y"));
    this.#starts.push(this.#position);
  }

  /** A number, a boolean, null, a string in quotes, or a list of any of these. */
  value({ shape, reals = false, bare = false }: ValueOptions = {}, depth: number = 0): unknown {
    if (depth > DEEPEST) throw this.#unexpected(`at most ${DEEPEST} lists within each other`);
    const isList = !this.#atEnd() && this.#text[this.#position] === "[";
    if (!isList && (!bare || this.#atEnd())) return this.#scalar(shape, reals);
    if (isList && shape && !partOf(shape, 0)) throw this.#unexpected(wantedFor(shape, reals));
    const item = (index: number): unknown =>
      this.value({ shape: shape && partOf(shape, index), reals }, depth + 1);
    return isList ? this.#list(item) : this.#bareList(item);
  }

  /** Checks that nothing is left over. */
  end(): void {
    if (!this.#atEnd()) throw this.#unexpected("the end of the input");
  }

  /** An error about a value that has been read. `path` has its argument's index, and then its own. */
  errorAt([argument = 0, ...path]: number[], found: string, wanted: string): InputError {
    this.#position = this.#starts[argument];
    for (const index of path) {
      this.#take(/\[/y);
      for (let i = 0; i < index; i++, this.#take(/,/y)) this.value({ reals: true });
    }
    this.#atEnd();
    return new InputError(this.#text, this.#position, found, wanted);
  }

  /** An error at the token that was read last. */
  #error(found: string, wanted: string): InputError {
    return new InputError(this.#text, this.#tokenStart, found, wanted);
  }

  #scalar(shape: Shape | undefined, reals: boolean): unknown {
    const escaped = this.#take(ESCAPED_STRING), text = escaped ?? this.#take(STRING);
    if (escaped?.includes("\\")) {
      try {
        return JSON.parse(escaped);
      } catch {
        throw this.#error(quoted(escaped), "only JSON's escapes after a backslash");
      }
    }
    if (text !== undefined) return text.slice(1, -1);
    const token = this.#take(BARE_VALUE);
    if (token === undefined) throw this.#unexpected(wantedFor(shape, reals));
    if ((reals ? REAL : WHOLE).test(token) && isFinite(Number(token))) return Number(token) + 0;
    if (WORDS.has(token.toLowerCase())) return WORDS.get(token.toLowerCase());
    throw this.#error(quoted(token), wantedFor(shape, reals));
  }

  #list(item: (index: number) => unknown): unknown[] {
    const items: unknown[] = [];
    this.#take(/\[/y);
    while (!this.#take(/]/y)) {
      if (items.length > 0 && !this.#take(/,/y)) throw this.#unexpected('"," or "]"');
      items.push(item(items.length));
    }
    return items;
  }

  /** The rest of the text, with commas between all items or between none. */
  #bareList(item: (index: number) => unknown): unknown[] {
    const items = [item(0)];
    for (let commas: boolean | undefined; !this.#atEnd(); items.push(item(items.length))) {
      const comma = this.#text[this.#position] === ",";
      if (comma !== (commas ??= comma)) throw this.#unexpected("the same separator throughout");
      this.#take(/,/y);
    }
    return items;
  }

  /** Skips spaces, and tells whether that was all. */
  #atEnd(): boolean {
    const code = this.#text.charCodeAt(this.#position);
    if (code > 32 && code < 127) return false;
    const visible = /\S/g;
    visible.lastIndex = this.#position;
    this.#position = visible.test(this.#text) ? visible.lastIndex - 1 : this.#text.length;
    return this.#position === this.#text.length;
  }

  #take(sticky: RegExp): string | undefined {
    if (this.#atEnd()) return undefined;
    sticky.lastIndex = this.#position;
    const token = sticky.exec(this.#text)?.[0];
    if (token === undefined) return undefined;
    this.#tokenStart = this.#position;
    this.#position += token.length;
    return token;
  }

  #unexpected(wanted: string): InputError {
    if (this.#atEnd()) return this.#error("the end of the input", wanted);
    const [rest] = this.#text.slice(this.#position, this.#position + 40).split(/[\r\n]/);
    return new InputError(this.#text, this.#position, quoted(rest), wanted);
  }
}
