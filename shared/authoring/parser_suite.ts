/** Property tests that hold for every parser. Few problems need them, and fast-check is slow to load. */
import { Buffer } from "node:buffer";
import { assert, assertEquals, assertInstanceOf } from "@std/assert";
import * as fc from "fast-check";
import { answerOf, type Entry } from "./call.ts";
import type { Generator, Input, Problem } from "./contract.ts";
import { isAnswer } from "./declaration/output.ts";
import { Random } from "./random.ts";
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

/** Inputs from every family, up to a size. A failure shrinks towards size 0. */
export function arbitraryInputs<Args extends Input>(
  generator: Generator<Args>,
  largest: number = 0.45,
): fc.Arbitrary<Args> {
  const families = fc.constantFrom(...Object.values(generator.families));
  return fc.tuple(families, fc.nat(100), fc.nat()).map(([family, percent, seed]) =>
    family(new Random(String(seed)), largest * percent / 100)
  );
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
      try {
        args = problem.parse(text);
      } catch (error) {
        assertInstanceOf(error, InputError);
        assert(error.line >= 1 && error.line <= text.split("\n").length, error.message);
        return assertEquals(printable(error.message), error.message);
      }
      assertEquals(problem.parse(problem.format(args)), args);
      assert(isAnswer(problem, answerOf(problem.signature, reference, args)));
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
}
