/** Tests that hold for every problem's parser. */
import { Buffer } from "node:buffer";
import { assert, assertEquals, assertInstanceOf } from "@std/assert";
import * as fc from "fast-check";
import { answerOf, type Entry } from "./call.ts";
import type { Input, Problem } from "./contract.ts";
import { isAnswer } from "./declaration/output.ts";
import { InputError } from "./text/input_error.ts";
import { decode, printable } from "./text/text.ts";

const HARMLESS: ((text: string) => string)[] = [
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  (text) => text.replaceAll("\n", " \u00a0\t\n"),
  (text) => text.replaceAll(" ", "\t"),
  (text) => text.replaceAll(" ", "\u00a0"),
  (text) => text.trimEnd(),
];

const ENCODINGS: ((text: string) => Uint8Array)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text, "utf16le"),
];

const JUNK = ["", "0", "-1", "1.5", "1e3", "9".repeat(25), "x", "É", "\x1b[2J", "\0", ...` \n,"[]`];

/** The parsed input, or the refusal. Any other error fails the test. */
function attempt(problem: Problem, text: string): Input | InputError {
  try {
    return problem.parse(text);
  } catch (error) {
    assertInstanceOf(error, InputError);
    return error;
  }
}

/** The message with which a parser refuses a text. */
export function refusal(problem: Problem, text: string): string {
  const result = attempt(problem, text);
  return result instanceof InputError ? result.message : "accepted";
}

export function testParser(problem: Problem, reference: Entry, inputs: fc.Arbitrary<Input>): void {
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
