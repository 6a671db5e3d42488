/** Tests that hold for every problem's parser. */
import { assert, assertEquals, assertInstanceOf } from "@std/assert";
import * as fc from "fast-check";
import { answerOf, type Entry } from "./call.ts";
import type { Input, Problem } from "./contract.ts";
import { isAnswer } from "./declaration/output.ts";
import { InputError } from "./text/input_error.ts";
import { decode, printable } from "./text/text.ts";

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

const HARMLESS: ((text: string) => string)[] = [
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  (text) => text.replaceAll("\n", " \u00a0\t\n"),
  (text) => text.replaceAll(" ", "\t"),
  (text) => text.replaceAll(" ", "\u00a0"),
  (text) => text.trimEnd(),
];

const ENCODINGS: ((text: string) => Uint8Array)[] = [
  (text) => new TextEncoder().encode(text),
  (text) => new TextEncoder().encode(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`, true),
  (text) => utf16(`\ufeff${text}`, false),
  (text) => utf16(text, true),
];

const JUNK = ["", "0", "-1", "1.5", "1e3", "9".repeat(25), "x", "É", "\x1b[2J", "\0", ...` \n,"[]`];

/** The parsed input, or the refusal. Any other error fails the test. */
function attempt<Args extends Input>(problem: Problem<Args>, text: string): Args | InputError {
  try {
    return problem.parse(text);
  } catch (error) {
    assertInstanceOf(error, InputError);
    return error;
  }
}

/** The message with which a parser refuses a text. */
export function refusal<Args extends Input>(problem: Problem<Args>, text: string): string {
  const result = attempt(problem, text);
  return result instanceof InputError ? result.message : "accepted";
}

export function testParser<Args extends Input>(
  problem: Problem<Args>,
  reference: Entry,
  inputs: fc.Arbitrary<Args>,
): void {
  Deno.test(`${problem.id}: line ends, spacing and encoding do not change an input`, () => {
    const changes = fc.shuffledSubarray(HARMLESS), encodings = fc.constantFrom(...ENCODINGS);
    const property = fc.property(inputs, changes, encodings, (args, changes, encode) => {
      const text = changes.reduce((text, change) => change(text), problem.format(args));
      assertEquals(problem.parse(decode(encode(text))), args);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  Deno.test(`${problem.id}: a damaged input is answered, or refused with its line`, () => {
    const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 5, 1000), fc.constantFrom(...JUNK));
    const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
    const property = fc.property(inputs, edits, (args, edits) => {
      let text = problem.format(args);
      for (const [place, cut, junk] of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + junk + text.slice(at + cut);
      }
      const result = attempt(problem, text);
      if (result instanceof InputError) {
        assert(result.line >= 1 && result.line <= text.split("\n").length, result.message);
        assertEquals(printable(result.message), result.message);
      } else {
        assertEquals(problem.parse(problem.format(result)), result);
        assert(isAnswer(problem, answerOf(problem.signature, reference, result)));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
}
